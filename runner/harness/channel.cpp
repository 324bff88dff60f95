#include "channel.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "verdict.hpp"

namespace hipspec::harness {
namespace {

constexpr std::size_t most_message_bytes = 64 << 10;

// A message's bytes, and room for its descriptor, as sendmsg and recvmsg take them.
struct Packet : Pinned {
  explicit Packet(std::string &bytes) : part{bytes.data(), bytes.size()} {
    header.msg_iov = &part;
    header.msg_iovlen = 1;
    header.msg_control = control.data();
    header.msg_controllen = control.size();
  }

  iovec part;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
  msghdr header{};
};

}  // namespace

std::string Message::describe() const {
  if (kind == Kind::value) return "a value of " + std::to_string(bytes.size()) + " bytes";
  return kind == Kind::file ? "a file" : "a meeting";
}

Channel::~Channel() { close(socket_); }

void Channel::send(const Message &message) {
  if (message.bytes.size() > most_message_bytes) throw SpecError("it sends a value of over 64 KiB");
  ++sent_;
  if (write(message, 0) || errno == EPIPE || errno == ECONNRESET) return;
  throw MachineTrouble{std::string("could not reach the other process: ") + std::strerror(errno)};
}

std::optional<Message> Channel::receive() {
  // Two processes that wait for each other would look like a stack that hangs.
  write({Message::Kind::waiting, std::to_string(received_)}, MSG_DONTWAIT);
  while (std::optional<Message> message = read()) {
    if (message->kind != Message::Kind::waiting) {
      ++received_;
      return message;
    }
    if (message->bytes == std::to_string(sent_)) {
      throw SpecError("each of its two processes waits for a message from the other");
    }
  }
  return {};
}

void Channel::stop_sending() const { shutdown(socket_, SHUT_WR); }

bool Channel::write(const Message &message, int flags) const {
  std::string bytes = static_cast<char>(message.kind) + message.bytes;
  Packet packet(bytes);
  if (message.kind == Message::Kind::file) {
    cmsghdr *rights = CMSG_FIRSTHDR(&packet.header);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(sizeof message.file);
    std::memcpy(CMSG_DATA(rights), &message.file, sizeof message.file);
  } else {
    packet.header.msg_controllen = 0;
  }
  return TEMP_FAILURE_RETRY(sendmsg(socket_, &packet.header, flags | MSG_NOSIGNAL)) >= 0;
}

std::optional<Message> Channel::read() const {
  std::string bytes(1 + most_message_bytes, '\0');
  Packet packet(bytes);
  const auto take = [&] { return TEMP_FAILURE_RETRY(recvmsg(socket_, &packet.header, 0)); };
  auto size = take();
  // That the other left messages unread is reported once, ahead of those that it sent.
  if (size < 0 && errno == ECONNRESET) size = take();
  if (size <= 0) return {};
  Message message{static_cast<Message::Kind>(bytes[0]), bytes.substr(1, size - 1)};
  if (const cmsghdr *rights = CMSG_FIRSTHDR(&packet.header)) {
    std::memcpy(&message.file, CMSG_DATA(rights), sizeof message.file);
  }
  return message;
}

}  // namespace hipspec::harness
