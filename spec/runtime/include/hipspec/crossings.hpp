// The scenes of the cases that all calls which queue work share; see
// spec/runtime/streams/sets.yaml.
#pragma once

#include <hip/hip_runtime.h>

#include <atomic>
#include <optional>
#include <thread>

#include "hipspec/queues.hpp"
#include "hipspec/untested.hpp"
#include "hipspec/work.hpp"

namespace hipspec {

// A stream for step 2, between steps 1 and 3 in `around`, which is the same stream if it is of the
// same kind. Step 1 is held back for a while, also if the call makes the host wait.
class Between : harness::Pinned {
 public:
  Between(const Trace &trace, On on, On around)
      : trace_(trace),
        stream_(on),
        around_(on == around ? stream_ : other_.emplace(around)),
        gate_(around_) {
    trace.mark(1, around_);
    opener_ = std::thread([this] {
      happens_within(200, [this] { return all_queued_.load(); });
      static_cast<void>(trace_.stays(0));
      gate_.open();
    });
  }
  ~Between() { opener_.join(); }
  operator hipStream_t() const { return stream_; }

  void finish() {
    trace_.mark(3, around_);
    all_queued_ = true;
    harness::require(hipStreamSynchronize(around_), "wait for the steps");
  }

 private:
  const Trace &trace_;
  Queue stream_;
  std::optional<Queue> other_;
  hipStream_t around_;
  Gate gate_;
  std::atomic<bool> all_queued_ = false;
  std::thread opener_;
};

// A capture in `captured`, and a stream to use meanwhile. If that is of the same kind, it is
// the captured one, and its capture has been invalidated.
class BesideCapture : harness::Pinned {
 public:
  BesideCapture(On on, On captured)
      : captured_(captured),
        stream_(on == captured ? captured_ : other_.emplace(on)),
        capture_(std::in_place, captured_, hipStreamCaptureModeThreadLocal) {
    if (on != captured) return;
    static_cast<void>(hipStreamQuery(stream_));
    static_cast<void>(hipGetLastError());
    if (capture_status(stream_) != hipStreamCaptureStatusInvalidated) {
      target_lacks("a runtime that invalidates a capture whose stream is queried");
    }
  }
  operator hipStream_t() const { return stream_; }

  // Ends the capture, and waits for whatever was not captured.
  void finish() {
    capture_.reset();
    harness::require(hipDeviceSynchronize(), "wait for work");
  }

 private:
  Queue captured_;
  std::optional<Queue> other_;
  hipStream_t stream_;
  std::optional<Capturing> capture_;
};

inline bool is_error_of_capture(hipError_t status) {
  return status == hipErrorStreamCaptureInvalidated || status == hipErrorStreamCaptureImplicit ||
         status == hipErrorStreamCaptureUnsupported;
}

// A global capture in blocking streams, with a branch that is joined again, and things to misuse.
struct Forked : harness::Pinned {
  Forked() {
    harness::require(hipEventRecord(uncaptured, other), "record an event");
    harness::require(hipStreamBeginCapture(origin, hipStreamCaptureModeGlobal), "begin a capture");
    trace.mark(1, origin);
    harness::require(order(origin, side, forked), "fork a capture");
    trace.mark(2, side);
    harness::require(order(side, origin, joined), "join a branch");
  }

  static hipError_t order(hipStream_t first, hipStream_t second, hipEvent_t event) {
    const hipError_t status = hipEventRecord(event, first);
    return status != hipSuccess ? status : hipStreamWaitEvent(second, event, 0);
  }

  Trace trace;
  KernelStep step{trace, 9};
  Block block{8};
  Stream origin, side, other{hipStreamNonBlocking};
  Event forked, joined, uncaptured, spare;
};

}  // namespace hipspec
