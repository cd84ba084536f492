#include "parlor/tile/tenhou/xml.hpp"

#include <expat.h>

#include <exception>
#include <memory>
#include <new>

namespace parlor::tile::tenhou {
namespace {

/// What the callbacks share; no exception may pass through expat, so one waits here.
struct Reading {
  XML_Parser parser;
  std::string_view name;
  const std::function<void(const Element&)>& visit;
  std::size_t depth = 0;
  std::exception_ptr trouble = nullptr;

  Place place() const { return {name, XML_GetCurrentLineNumber(parser)}; }

  void stop(std::exception_ptr reason) {
    trouble = std::move(reason);
    XML_StopParser(parser, XML_FALSE);
  }
};

void on_start(void* data, const char* name, const char** attributes) {
  auto& reading = *static_cast<Reading*>(data);
  try {
    if (++reading.depth > 2) throw Error("not an mjlog, whose tags are not nested");
    reading.visit({name, attributes});
  } catch (const Error& error) {
    reading.stop(std::make_exception_ptr(Error(reading.place(), "{}", error.what())));
  } catch (...) {
    reading.stop(std::current_exception());
  }
}

void on_end(void* data, const char* /*name*/) { --static_cast<Reading*>(data)->depth; }

}  // namespace

std::optional<std::string_view> Element::find(std::string_view attribute) const {
  for (const char* const* pair = attributes; *pair != nullptr; pair += 2) {
    if (pair[0] == attribute) return pair[1];
  }
  return std::nullopt;
}

void for_each_element(const Document& document, const std::function<void(const Element&)>& visit) {
  const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(
      XML_ParserCreate("UTF-8"), XML_ParserFree);
  if (!parser) throw std::bad_alloc();
  Reading reading{parser.get(), document.name(), visit};
  XML_SetUserData(parser.get(), &reading);
  XML_SetElementHandler(parser.get(), on_start, on_end);

  // Expat copies what it is given, so it is given a piece at a time.
  constexpr std::size_t piece_size = std::size_t{16} << 20;
  std::string_view rest = document.text();
  for (bool is_last = false; !is_last;) {
    const std::string_view piece = rest.substr(0, piece_size);
    rest.remove_prefix(piece.size());
    is_last = rest.empty();
    const int size = static_cast<int>(piece.size());
    if (XML_Parse(parser.get(), piece.data(), size, is_last ? 1 : 0) == XML_STATUS_OK) continue;
    if (reading.trouble) std::rethrow_exception(reading.trouble);
    const XML_Error error = XML_GetErrorCode(parser.get());
    if (error == XML_ERROR_NO_MEMORY) throw std::bad_alloc();
    if (document.text().empty()) throw Error(Place{document.name()}, "the input is empty");
    if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN) {
      throw Error(reading.place(), "the log is cut short");
    }
    throw Error(reading.place(), "not an mjlog, which is XML: {}", XML_ErrorString(error));
  }
}

}  // namespace parlor::tile::tenhou
