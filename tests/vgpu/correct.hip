// Correct programs, which the virtual GPU must run to the right result.
#include <hip/hip_runtime.h>
// These need the header above.
#include <hip/hip_cooperative_groups.h>
#include <hip/hiprtc.h>
#include <sys/mman.h>

#include <algorithm>
#include <cassert>
#include <numeric>

#include "support.h"

__global__ void add_one(int *values) { values[blockIdx.x * blockDim.x + threadIdx.x] += 1; }

__global__ void record_ids(int *ids) {
  const int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  const int thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  const int rank = block * blockDim.x * blockDim.y * blockDim.z + thread;
  ids[rank] += rank;
}

void ids() {
  std::vector<int> expected(2 * 3 * 4 * 7 * 5 * 3);
  std::iota(expected.begin(), expected.end(), 0);
  int *found = zeros<int>(expected.size());
  record_ids<<<dim3(2, 3, 4), dim3(7, 5, 3)>>>(found);
  REQUIRE(on_host(found, expected.size()) == expected);
}

__device__ __noinline__ int sum_of(const short *values, int count) {
  return count == 0 ? 0 : values[count - 1] + sum_of(values, count - 1);
}

// One function reads all three address spaces through flat pointers.
__global__ void sum_spaces(const short *global, int *sums) {
  __shared__ short shared[64];
  short local[4];
  for (int index = 0; index < 4; ++index) local[index] = -threadIdx.x;
  shared[threadIdx.x] = threadIdx.x;
  __syncthreads();
  const int space = threadIdx.x % 3;
  sums[threadIdx.x] = sum_of(space == 0 ? global : space == 1 ? shared + 60 : local, 4);
}

void spaces() {
  int *sums = zeros<int>(64);
  sum_spaces<<<1, 64>>>(on_device<short>({1, -2, 30, 400}), sums);
  const std::vector<int> found = on_host(sums, 64);
  for (int thread = 0; thread < 64; ++thread) {
    const int expected[] = {429, 60 + 61 + 62 + 63, -4 * thread};
    REQUIRE(found[thread] == expected[thread % 3]);
  }
}

struct Totals {
  int sum, least, swaps;
  unsigned wrapped, bits;
  unsigned long long wide;
  float single;
  double twice;
};

__device__ void contribute(Totals &totals, int rank) {
  atomicAdd(&totals.sum, rank);
  atomicMin(&totals.least, -rank);
  atomicInc(&totals.wrapped, 99);
  atomicOr(&totals.bits, 1U << rank % 32);
  atomicAdd(&totals.wide, 1ULL << 31);
  unsafeAtomicAdd(&totals.single, 0.5F);
  unsafeAtomicAdd(&totals.twice, 0.25);
  for (int seen = 0, old; (old = atomicCAS(&totals.swaps, seen, seen + 1)) != seen;) seen = old;
}

__global__ void total_up(Totals *totals) {
  __shared__ Totals shared;
  if (threadIdx.x == 0) shared = {};
  __syncthreads();
  contribute(totals[0], threadIdx.x);
  contribute(shared, threadIdx.x);
  __syncthreads();
  if (threadIdx.x == 0) totals[1] = shared;
}

void atomics() {
  Totals *totals = zeros<Totals>(2);
  total_up<<<1, 256>>>(totals);
  for (const Totals &found : on_host(totals, 2)) {
    REQUIRE(found.sum == 255 * 128 && found.least == -255 && found.swaps == 256);
    REQUIRE(found.wrapped == 56 && found.bits == ~0U && found.wide == 1ULL << 39);
    REQUIRE(found.single == 128 && found.twice == 64);
  }
}

__global__ void use_host_services(int *values) {
  int *cell = static_cast<int *>(malloc(sizeof(int)));
  *static_cast<volatile int *>(cell) = threadIdx.x + 10;
  values[threadIdx.x] = *static_cast<volatile int *>(cell);
  free(cell);
  if (threadIdx.x == 1) printf("thread %d says %s\n", 1, "hello");
}

void hostcall() {
  int *values = zeros<int>(2);
  use_host_services<<<1, 2>>>(values);
  REQUIRE(on_host(values, 2) == std::vector<int>({10, 11}));
}

__global__ void rotate_blocks(int *values, int rounds) {
  const auto grid = cooperative_groups::this_grid();
  for (int round = 0; round < rounds; ++round) {
    const int next = values[(grid.thread_rank() + blockDim.x) % grid.size()];
    grid.sync();
    values[grid.thread_rank()] = next;
    grid.sync();
  }
}

void cooperative() {
  constexpr int kBlocks = 12, kThreads = 128;
  std::vector<int> expected(kBlocks * kThreads);
  std::iota(expected.begin(), expected.end(), 0);
  int *values = on_device(expected);
  int rounds = 3;
  void *arguments[] = {&values, &rounds};
  OK(hipLaunchCooperativeKernel(rotate_blocks, kBlocks, kThreads, arguments, 0, nullptr));
  std::rotate(expected.begin(), expected.begin() + rounds * kThreads, expected.end());
  REQUIRE(on_host(values, expected.size()) == expected);
}

void module() {
  const char *source = "extern \"C\" __global__ void answer(int *out) { *out = 42; }";
  hiprtcProgram program;
  REQUIRE(hiprtcCreateProgram(&program, source, "answer.hip", 0, nullptr, nullptr) == 0);
  REQUIRE(hiprtcCompileProgram(program, 0, nullptr) == 0);
  size_t size = 0;
  REQUIRE(hiprtcGetCodeSize(program, &size) == 0);
  std::vector<char> code(size);
  REQUIRE(hiprtcGetCode(program, code.data()) == 0);

  hipModule_t loaded;
  hipFunction_t function;
  OK(hipModuleLoadData(&loaded, code.data()));
  OK(hipModuleGetFunction(&function, loaded, "answer"));
  int *out = zeros<int>(1);
  void *arguments[] = {&out};
  OK(hipModuleLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  REQUIRE(on_host(out, 1)[0] == 42);
  OK(hipModuleUnload(loaded));
}

void stream_values() {
  hipStream_t waiter, writer;
  OK(hipStreamCreateWithFlags(&waiter, hipStreamNonBlocking));
  OK(hipStreamCreateWithFlags(&writer, hipStreamNonBlocking));
  void *signal = nullptr;
  OK(hipExtMallocWithFlags(&signal, 8, hipMallocSignalMemory));
  int *values = zeros<int>(1);
  OK(hipStreamWaitValue64(waiter, signal, 7, hipStreamWaitValueEq, ~0ULL));
  add_one<<<1, 1, 0, waiter>>>(values);
  OK(hipMemsetD32Async(values, 100, 1, writer));
  OK(hipStreamSynchronize(writer));
  REQUIRE(hipStreamQuery(waiter) == hipErrorNotReady);
  OK(hipStreamWriteValue64(writer, signal, 7, 0));
  REQUIRE(on_host(values, 1)[0] == 101);
}

__managed__ int managed_counter = 5;

bool is_read_mostly(const void *memory, size_t size) {
  int answer = -1;
  OK(hipMemRangeGetAttribute(&answer, 4, hipMemRangeAttributeReadMostly, memory, size));
  return answer != 0;
}

void managed() {
  add_one<<<1, 1>>>(&managed_counter);
  // The second round gets the first one's addresses, but must not get its advice.
  for (int round = 0; round < 2; ++round) {
    int *values = nullptr;
    OK(hipMallocManaged(&values, 8192));
    REQUIRE(!is_read_mostly(values, 4096));
    OK(hipMemAdvise(values, 4096, hipMemAdviseSetReadMostly, 0));
    REQUIRE(is_read_mostly(values, 4096) && !is_read_mostly(values, 8192));
    values[2047] = 1;
    OK(hipMemPrefetchAsync(values, 8192, 0));
    add_one<<<1, 1>>>(values + 2047);
    OK(hipDeviceSynchronize());
    REQUIRE(values[2047] == 2);
    OK(hipFree(values));
  }
  REQUIRE(managed_counter == 6);
}

// The runtime takes advice on any memory, and that which undoes another looks like an allocation.
void advice_on_host_memory() {
  for (const int first : {7, 0}) {
    auto *page = static_cast<int *>(
        mmap(nullptr, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    if (first != 0) page[0] = first;
    OK(hipMemAdvise(page, 4096, hipMemAdviseUnsetAccessedBy, 0));
    REQUIRE(page[0] == first && page[1] == 0);
  }
}

__global__ void meet_across_devices(int *met) {
  cooperative_groups::this_multi_grid().sync();
  *met = 1;
}

// The runtime relies on zeros in the memory of this barrier.
void multi_device() {
  int *met[2];
  void *arguments[] = {&met[0], &met[1]};
  hipLaunchParams launches[2];
  for (const int device : {1, 0}) {
    OK(hipSetDevice(device));
    met[device] = zeros<int>(1);
    launches[device] = {reinterpret_cast<void *>(meet_across_devices), 1, 1, &arguments[device]};
    OK(hipStreamCreate(&launches[device].stream));
  }
  OK(hipLaunchCooperativeKernelMultiDevice(launches, 2, 0));
  for (const hipLaunchParams &launch : launches) OK(hipStreamSynchronize(launch.stream));
  REQUIRE(on_host(met[0], 1)[0] == 1 && on_host(met[1], 1)[0] == 1);
}

void peers() {
  OK(hipSetDevice(1));
  int *remote = on_device<int>({1, 2});
  OK(hipSetDevice(0));
  OK(hipDeviceEnablePeerAccess(1, 0));
  add_one<<<1, 2>>>(remote);
  int *local = zeros<int>(2);
  OK(hipDeviceSynchronize());
  OK(hipMemcpyPeer(local, 0, remote, 1, 8));
  REQUIRE(on_host(local, 2) == std::vector<int>({2, 3}));
}

// The runtime keeps such pins on the heap, which shrinks under them.
void partly_unmapped_pin() {
  auto *pages = static_cast<char *>(
      mmap(nullptr, 8192, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  int *values = nullptr;
  OK(hipHostRegister(pages, 8192, 0));
  OK(hipHostGetDevicePointer(reinterpret_cast<void **>(&values), pages, 0));
  munmap(pages + 4096, 4096);
  add_one<<<1, 1>>>(values);
  OK(hipDeviceSynchronize());
  REQUIRE(pages[0] == 1);
  OK(hipHostUnregister(pages));
}

// Maps one piece of memory twice, side by side.
void virtual_memory() {
#if HIP_VERSION_MAJOR >= 6
  constexpr size_t kSize = 1 << 16;
  hipMemAllocationProp properties{};
  properties.type = hipMemAllocationTypePinned;
  properties.location = {hipMemLocationTypeDevice, 0};
  hipMemGenericAllocationHandle_t memory;
  OK(hipMemCreate(&memory, kSize, &properties, 0));
  char *range = nullptr;
  OK(hipMemAddressReserve(reinterpret_cast<void **>(&range), 2 * kSize, 0, nullptr, 0));
  const hipMemAccessDesc access{properties.location, hipMemAccessFlagsProtReadWrite};
  for (char *half : {range, range + kSize}) {
    OK(hipMemMap(half, kSize, 0, memory, 0));
    OK(hipMemSetAccess(half, kSize, &access, 1));
  }
  OK(hipMemset(range, 0, kSize));
  add_one<<<1, 1>>>(reinterpret_cast<int *>(range + kSize));
  REQUIRE(on_host(reinterpret_cast<int *>(range), 1)[0] == 1);
  for (char *half : {range, range + kSize}) OK(hipMemUnmap(half, kSize));
  OK(hipMemRelease(memory));
  OK(hipMemAddressFree(range, 2 * kSize));
#else
  REQUIRE(!"this HIP has virtual memory management");
#endif
}

// Each block waits for the one after it, so all must be let in.
__global__ void wait_for_next(volatile int *done) {
  while (blockIdx.x + 1 < gridDim.x && done[blockIdx.x + 1] == 0) continue;
  done[blockIdx.x] = 1;
}

void resident_blocks() {
  int *done = zeros<int>(24);
  wait_for_next<<<24, 1>>>(done);
  REQUIRE(on_host(done, 24) == std::vector<int>(24, 1));
}

__global__ void count_up(int *counter) { atomicAdd(counter, 1); }

// Long enough for other host threads to join in.
void many_blocks() {
  int *counter = zeros<int>(1);
  count_up<<<20000, 64>>>(counter);
  REQUIRE(on_host(counter, 1)[0] == 20000 * 64);
}

__global__ void idle(int rounds) {
  for (int round = 0; round < rounds; ++round) asm volatile("s_nop 0");
}

// Together they take over 30 million instructions, and each under one million.
void long_blocks() { idle<<<64, 1>>>(200000); }

__global__ void insist(int value) { assert(value == 1); }

void failed_assertion() { insist<<<1, 1>>>(2); }

__global__ void take_reciprocal(float *value) { *value = __builtin_amdgcn_rcpf(*value); }

void reciprocal() { take_reciprocal<<<1, 1>>>(on_device<float>({3})); }

int main(int argc, char **argv) {
  return run_modes(argc, argv,
                   {{"ids", ids},
                    {"spaces", spaces},
                    {"atomics", atomics},
                    {"hostcall", hostcall},
                    {"cooperative", cooperative},
                    {"module", module},
                    {"stream_values", stream_values},
                    {"managed", managed},
                    {"advice_on_host_memory", advice_on_host_memory},
                    {"multi_device", multi_device},
                    {"peers", peers},
                    {"partly_unmapped_pin", partly_unmapped_pin},
                    {"virtual_memory", virtual_memory},
                    {"resident_blocks", resident_blocks},
                    {"many_blocks", many_blocks},
                    {"long_blocks", long_blocks},
                    {"failed_assertion", failed_assertion},
                    {"reciprocal", reciprocal}});
}
