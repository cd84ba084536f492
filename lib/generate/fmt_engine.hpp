// Declares that fmt_engine.cpp has the one template of fmt's that formats everything.
#pragma once

#include <fmt/format.h>

#ifndef FMT_HEADER_ONLY
extern template void fmt::detail::vformat_to<char>(buffer<char>&, string_view, format_args,
                                                   locale_ref);
#endif
