// Requests and replies for bots, each a line of JSON.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "parlor/io/phrasebook.hpp"
#include "parlor/text/json_writer.hpp"
#include "parlor/tree/play/engine.hpp"

namespace parlor::tree {

RawJson top_json(std::span<const Prospect> top);

class Batch {
 public:
  /// Gives an engine to replace the one in use, or nothing; what it throws is the reply.
  using Renew = std::function<std::optional<Engine>()>;

  /// Replies have `top` things if that is given.
  Batch(Engine engine, std::optional<std::size_t> top, Phrasebook language, Renew renew = {});

  /// The reply to any line, without a line end.
  std::string reply(std::string_view line);

 private:
  std::string turn_after(const std::vector<NamedAnswer>& answers);

  Engine engine_;
  std::optional<std::size_t> top_;
  Phrasebook language_;
  Renew renew_;
  /// The first turns cost most, and all players share them.
  std::unordered_map<std::string, std::string> openings_;
  std::size_t opening_bytes_ = 0;
};

}  // namespace parlor::tree
