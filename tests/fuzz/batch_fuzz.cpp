// The requests of bots, over a tree and both kinds of table.
#include "fuzz.hpp"
#include "parlor/text/strings.hpp"
#include "parlor/tree/play/batch.hpp"

using namespace parlor;
using namespace parlor::fuzz;
using namespace parlor::tree;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes = bytes_of(data, size);
  for (const char* file : {"Q:a?\nA:owl\nA:cat\n", "name,a?,b?\nowl,y,n\ncat,n,y\n",
                           "name,a?,b?\nowl,0.9,0.2\ncat,0.1,0.7\n"}) {
    Batch batch(Engine::of(read_document(Document("f", file))), 2, Phrasebook());
    for (std::string_view rest = bytes; !rest.empty();) {
      const std::string_view line = take_until(rest, '\n');
      const std::string reply = batch.reply(line);
      require(reply.starts_with("{\"") && reply.ends_with('}'), "a reply is an object");
      require(reply.find_first_of("\r\n") == reply.npos, "a reply is one line");
      require(batch.reply(line) == reply, "a request gets the same reply again");
    }
  }
  return 0;
}
