// What libfmt would provide, compiled once. Debian has no libfmt.a, loading libfmt.so slows the
// start, and with FMT_HEADER_ONLY every file that formats compiles all of this again.
#include "fmt_engine.hpp"

#ifndef FMT_HEADER_ONLY

// Inline, so that a program may also have its own copy of fmt; and emitted all the same.
#undef FMT_FUNC
#define FMT_FUNC __attribute__((used)) inline
#include <fmt/format-inl.h>

FMT_BEGIN_NAMESPACE
namespace detail {

template void vformat_to<char>(buffer<char>&, string_view, format_args, locale_ref);
template dragonbox::decimal_fp<float> dragonbox::to_decimal(float) noexcept;
template dragonbox::decimal_fp<double> dragonbox::to_decimal(double) noexcept;
template locale_ref::locale_ref(const std::locale&);
template std::locale locale_ref::get<std::locale>() const;
template thousands_sep_result<char> thousands_sep_impl<char>(locale_ref);
template char decimal_point_impl<char>(locale_ref);

}  // namespace detail
FMT_END_NAMESPACE

#endif
