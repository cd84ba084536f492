// The vocabulary files of KDE, which KHangMan plays: each entry's first text, and its comment.
#include <utility>

#include "parlor/io/xml.hpp"
#include "parlor/text/escape.hpp"
#include "parlor/word/lists/lists.hpp"

namespace parlor::word {
namespace {

class KvtmlReader {
 public:
  explicit KvtmlReader(ListBuilder& list) : list_(list) {}

  void start(const xml::Element& element, Place place) {
    if (path_.empty() && element.name != "kvtml") {
      throw Error(place, "XML is read only as KDE's kvtml, and this is {}", quote(element.name));
    }
    path_.append("/").append(element.name);
    text_.clear();
  }

  void add_text(std::string_view text) { text_ += text; }

  // The first version of the format has <e>, with its original in <o>.
  void end() {
    const bool is_first =
        !std::exchange(has_translation_, has_translation_ || path_.ends_with("/translation"));
    if (is_first && (path_.ends_with("/entry/translation/text") || path_ == "/kvtml/e/o"))
      word_ = text_;
    if (is_first && path_.ends_with("/entry/translation/comment")) clue_ = text_;
    if (path_.ends_with("/translation") && trim(word_).empty()) has_translation_ = false;
    if (path_ == "/kvtml/entries/entry" || path_ == "/kvtml/e") {
      list_.add(std::exchange(word_, {}), {}, std::exchange(clue_, {}));
      has_translation_ = false;
    }
    path_.resize(path_.rfind('/'));
  }

 private:
  ListBuilder& list_;
  std::string path_;
  std::string text_;
  std::string word_;
  std::string clue_;
  /// Whether the entry's first translation with a text has ended.
  bool has_translation_ = false;
};

}  // namespace

bool read_kvtml(const Document& file, ListBuilder& list) {
  const std::string_view text = trim(file.text());
  if (!text.starts_with('<')) return false;
  const bool is_declared =
      text.starts_with("<?xml") || text.starts_with("<!") || text.starts_with("<kvtml");
  const std::size_t line = 1 + count_byte(file.text().substr(0, file.text().find('<')), '\n');
  if (!is_declared &&
      xml::parse(text, {file.name(), line}, {[](const xml::Element&, Place) {}, [] {}}))
    return false;

  KvtmlReader reader(list);
  const auto fault =
      xml::parse(text, {file.name(), line},
                 {[&](const xml::Element& element, Place place) { reader.start(element, place); },
                  [&] { reader.end(); }, [&](std::string_view piece) { reader.add_text(piece); }});
  if (fault) throw Error(fault->place, "malformed XML: {}", fault->reason);
  return true;
}

}  // namespace parlor::word
