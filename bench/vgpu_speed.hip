// The virtual GPU's speed, as three ratios. Exits 1 if one misses its goal.
//
//   ./hipspec exec -- hipcc -O3 -mfma bench/vgpu_speed.hip -o vgpu_speed
//   ./hipspec exec --arch gfx90a -- ./vgpu_speed
//
// Each time is the least elapsed of several. The virtual GPU reads its number of threads once, so
// the program runs itself with one thread and with two, in turns: a shared host is slow for seconds
// at a time.
#include <hip/hip_runtime.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <numeric>
#include <string>
#include <thread>
#include <vector>

namespace {

constexpr unsigned kBlocks = 256;
constexpr unsigned kBlockSize = 256;
constexpr unsigned kItems = kBlocks * kBlockSize;
constexpr int kRounds = 500;
constexpr size_t kFillBytes = 64 << 20;
constexpr int kRepeats = 4;  // in one process
constexpr int kPasses = 6;   // processes for each number of threads

void require(bool holds, const char *what) {
  if (holds) return;
  std::fprintf(stderr, "vgpu_speed: %s failed\n", what);
  std::exit(2);
}

// Four independent chains, so that native code is not left waiting on one.
__host__ __device__ inline float work(unsigned seed, int rounds) {
  unsigned linear = seed;
  unsigned shifted = seed + 1;
  float sum = 0;
  float squares = 0;
#pragma clang loop vectorize(disable)
  for (int round = 0; round < rounds; ++round) {
    linear = linear * 1664525 + 1013904223;
    shifted ^= shifted << 13;
    shifted ^= shifted >> 17;
    const float x = static_cast<int>(linear ^ shifted) * 0x1p-31F;
    const float y = __builtin_fmaf(__builtin_fmaf(x, 0.25F, 0.5F), x, 1);
    sum = __builtin_fmaf(x, y, sum);
    squares = __builtin_fmaf(y, y, squares);
  }
  return sum + squares;
}

// It reads its input, as most kernels do: work before the first access to memory is cheaper.
__global__ void work_on_device(const unsigned *seeds, float *results, int rounds) {
  const unsigned item = blockIdx.x * blockDim.x + threadIdx.x;
  results[item] = work(seeds[item], rounds);
}

[[gnu::noinline]] void work_on_host(float *results, unsigned first, unsigned end, int rounds) {
#pragma clang loop vectorize(disable)
  for (unsigned item = first; item < end; ++item) results[item] = work(item, rounds);
}

// In seconds.
template <typename Task>
double best_time(Task task) {
  double best = 1e9;
  for (int repeat = 0; repeat < kRepeats; ++repeat) {
    const auto start = std::chrono::steady_clock::now();
    task();
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    best = std::min(best, elapsed.count());
  }
  return best;
}

void wait_for_device() { require(hipDeviceSynchronize() == hipSuccess, "a launch"); }

struct Times {
  double kernel, native, native_halves, device_fill, host_fill;

  void keep_best(const Times &other) {
    for (const auto time : {&Times::kernel, &Times::native, &Times::native_halves,
                            &Times::device_fill, &Times::host_fill}) {
      this->*time = std::min(this->*time, other.*time);
    }
  }
};

Times measure() {
  Times times;
  void *memory = nullptr;
  require(hipMalloc(&memory, kFillBytes) == hipSuccess, "hipMalloc");
  unsigned *seeds = nullptr;
  require(hipHostMalloc(&seeds, kItems * sizeof *seeds) == hipSuccess, "hipHostMalloc");
  std::iota(seeds, seeds + kItems, 0);
  std::vector<float> expected(kItems), actual(kItems);
  times.native = best_time([&] { work_on_host(expected.data(), 0, kItems, kRounds); });
  times.native_halves = best_time([&] {
    std::thread other(work_on_host, expected.data(), 0, kItems / 2, kRounds);
    work_on_host(expected.data(), kItems / 2, kItems, kRounds);
    other.join();
  });
  times.kernel = best_time([&] {
    work_on_device<<<kBlocks, kBlockSize>>>(seeds, static_cast<float *>(memory), kRounds);
    wait_for_device();
  });
  const hipError_t copied =
      hipMemcpy(actual.data(), memory, kItems * sizeof(float), hipMemcpyDeviceToHost);
  require(copied == hipSuccess && actual == expected, "the comparison with native code");

  std::vector<char> bytes(kFillBytes);
  void *(*volatile fill)(void *, int, size_t) = std::memset;
  times.host_fill = best_time([&] { fill(bytes.data(), 1, kFillBytes); });
  times.device_fill = best_time([&] {
    require(hipMemset(memory, 2, kFillBytes) == hipSuccess, "hipMemset");
    wait_for_device();
  });
  require(hipMemcpy(bytes.data(), memory, kFillBytes, hipMemcpyDeviceToHost) == hipSuccess &&
              std::count(bytes.begin(), bytes.end(), 2) == kFillBytes,
          "the check of hipMemset");
  return times;
}

Times measure_with_threads(const char *threads) {
  setenv("HIPSPEC_VGPU_THREADS", threads, 1);
  const std::string command = "/proc/" + std::to_string(getpid()) + "/exe --measure";
  FILE *child = popen(command.c_str(), "r");
  Times times;
  require(child && std::fread(&times, sizeof times, 1, child) == 1 && pclose(child) == 0,
          "a measurement");
  return times;
}

double print_ratio(const char *what, double numerator, double denominator, const char *goal) {
  std::printf("%-46s %7.1f ms / %6.1f ms = %5.2f  %s\n", what, numerator * 1e3, denominator * 1e3,
              numerator / denominator, goal);
  return numerator / denominator;
}

}  // namespace

int main(int argc, char **argv) {
  if (argc == 2 && std::strcmp(argv[1], "--measure") == 0) {
    const Times times = measure();
    return std::fwrite(&times, sizeof times, 1, stdout) == 1 ? 0 : 2;
  }
  setenv("HIPSPEC_VGPU_CHECKS", "on", 1);
  Times one = measure_with_threads("1");
  Times two = measure_with_threads("2");
  for (int pass = 1; pass < kPasses; ++pass) {
    one.keep_best(measure_with_threads("1"));
    two.keep_best(measure_with_threads("2"));
  }
  bool met = print_ratio("kernel on one thread / scalar native code", one.kernel, one.native,
                         "(goal: at most 3)") <= 3;
  met &= print_ratio("64 MiB hipMemset on one thread / memset", one.device_fill, one.host_fill,
                     "(goal: at most 15)") <= 15;
  print_ratio("  on two threads", two.device_fill, two.host_fill, "");
  met &= print_ratio("kernel on one thread / on two", one.kernel, two.kernel,
                     "(goal: at least 1.7)") >= 1.7;
  print_ratio("  the same for native code", two.native, two.native_halves,
              "(near 2 on two idle cores)");
  return met ? 0 : 1;
}
