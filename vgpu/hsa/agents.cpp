// What the agents say about themselves.
#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>
#include <hsa/hsa_ext_image.h>

#include <array>
#include <atomic>
#include <string>

#include "dispatch/kernel.h"
#include "events.h"
#include "hsa/arguments.h"
#include "hsa/topology.h"
#include "hsa/visible_devices.h"
#include "settings.h"

using namespace vgpu;
using namespace vgpu::hsa;

namespace {

// Attributes that are newer than the oldest headers that we build with.
enum NewerAgentAttribute {
  kMemoryAvailable = 0xA015,
  kWallClockFrequency = 0xA016,
  kSdmaEngines = 0xA10A,
  kXccCount = 0xA111,
  kNearestCpu = 0xA113,
  kMemoryProperties = 0xA114,
  kMostScratchLimit = 0xA116,
  kScratchLimit = 0xA117,
};

// Scratch comes from the host as a launch needs it, so the limit is only remembered.
constexpr uint64_t kMostScratch = uint64_t{1} << 30;
std::array<std::atomic<uint64_t>, 8> scratch_given_up{};

constexpr hsa_isa_t kOwnIsa{0x3000};
constexpr hsa_isa_t kGenericIsa{0x3001};

using Name = std::array<char, 64>;
using Uuid = std::array<char, 21>;

template <typename Text>
hsa_status_t answer_text(void *out, const std::string &text) {
  Text padded{};
  text.copy(padded.data(), padded.size() - 1);
  return answer<Text>(out, padded);
}

std::string target_name() { return std::string(settings().target->name); }

// Empty if the GPU has no such instruction set.
std::string isa_name(hsa_isa_t set) {
  const isa::Target &target = *settings().target;
  const bool generic = set.handle == kGenericIsa.handle;
  const bool has_generic = VGPU_GENERIC_TARGETS && !target.generic.name.empty();
  if (generic ? !has_generic : set.handle != kOwnIsa.handle) return "";
  std::string name = "amdgcn-amd-amdhsa--";
  name += generic ? target.generic.name : target.name;
  if (target.has(generic ? isa::Feature::kGenericSramecc : isa::Feature::kSramecc))
    name += ":sramecc+";
  if (target.has(isa::Feature::kXnack)) name += ":xnack-";
  return name;
}

// The runtime reads these as 32-bit numbers, whatever the header says.
hsa_status_t image_info(int attribute, void *value) {
  switch (attribute) {
    case HSA_EXT_AGENT_INFO_IMAGE_1D_MAX_ELEMENTS:
    case HSA_EXT_AGENT_INFO_IMAGE_1DA_MAX_ELEMENTS: return answer<uint32_t>(value, kMaxImageSide);
    case HSA_EXT_AGENT_INFO_IMAGE_1DB_MAX_ELEMENTS: return answer<uint32_t>(value, kMaxImageBuffer);
    case HSA_EXT_AGENT_INFO_IMAGE_2D_MAX_ELEMENTS:
    case HSA_EXT_AGENT_INFO_IMAGE_2DA_MAX_ELEMENTS:
      return answer<std::array<uint32_t, 2>>(value, {kMaxImageSide, kMaxImageSide});
    case HSA_EXT_AGENT_INFO_IMAGE_3D_MAX_ELEMENTS:
      return answer<std::array<uint32_t, 3>>(value,
                                             {kMaxImageSide, kMaxImageSide, kMaxImageLayers});
    case HSA_EXT_AGENT_INFO_IMAGE_ARRAY_MAX_LAYERS: return answer<uint32_t>(value, kMaxImageLayers);
    // HIP takes a GPU without handles for one without images. It needs the extension all the same,
    // for the alignment of pitched memory.
    case HSA_EXT_AGENT_INFO_MAX_IMAGE_RD_HANDLES:
      return answer<uint32_t>(value, settings().target->has(isa::Feature::kImages) ? 128 : 0);
    case HSA_EXT_AGENT_INFO_MAX_IMAGE_RORW_HANDLES:
      return answer<uint32_t>(value, settings().target->has(isa::Feature::kImages) ? 64 : 0);
    case HSA_EXT_AGENT_INFO_MAX_SAMPLER_HANDLERS: return answer<uint32_t>(value, 16);
    default: exit_at_limit("the HSA agent attribute " + hex(attribute));
  }
}

hsa_status_t amd_info(unsigned device, int attribute, void *value) {
  static uint32_t flush_registers[2];
  const isa::Target &target = *settings().target;
  switch (attribute) {
    case HSA_AMD_AGENT_INFO_PRODUCT_NAME:
      return answer_text<Name>(value, "hipspec virtual " + target_name());
    case HSA_AMD_AGENT_INFO_UUID: return answer_text<Uuid>(value, uuid_of(device));
    case HSA_AMD_AGENT_INFO_CHIP_ID:
    case HSA_AMD_AGENT_INFO_ASIC_REVISION:
    case HSA_AMD_AGENT_INFO_DOMAIN: return answer<uint32_t>(value, 0);
    case HSA_AMD_AGENT_INFO_BDFID: return answer<uint32_t>(value, (device + 1) << 8);
    case HSA_AMD_AGENT_INFO_DRIVER_NODE_ID: return answer<uint32_t>(value, device + 1);
    case HSA_AMD_AGENT_INFO_CACHELINE_SIZE: return answer<uint32_t>(value, 64);
    case HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT:
    case HSA_AMD_AGENT_INFO_COOPERATIVE_COMPUTE_UNIT_COUNT:
      return answer<uint32_t>(value, kComputeUnits);
    case HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU:
      return answer<uint32_t>(value, target.has(isa::Feature::kWave32) ? 2 : 4);
    case HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU: return answer<uint32_t>(value, target.waves_per_unit);
    case HSA_AMD_AGENT_INFO_MAX_CLOCK_FREQUENCY:
    case HSA_AMD_AGENT_INFO_MEMORY_MAX_FREQUENCY: return answer<uint32_t>(value, 1000);  // MHz
    case HSA_AMD_AGENT_INFO_MEMORY_WIDTH: return answer<uint32_t>(value, 256);
    case HSA_AMD_AGENT_INFO_HDP_FLUSH:
      return answer<hsa_amd_hdp_flush_t>(value, {&flush_registers[0], &flush_registers[1]});
    case HSA_AMD_AGENT_INFO_COOPERATIVE_QUEUES: return answer<bool>(value, true);
    case HSA_AMD_AGENT_INFO_SVM_DIRECT_HOST_ACCESS: return answer<bool>(value, false);
    case kMemoryAvailable: return answer<uint64_t>(value, free_memory(gpu_agent(device)));
    case kWallClockFrequency: return answer<uint64_t>(value, 100'000'000);
    case kSdmaEngines: return answer<uint32_t>(value, 2);
    case kXccCount: return answer<uint32_t>(value, 1);
    case kNearestCpu: return answer<hsa_agent_t>(value, kCpuAgent);
    case kMemoryProperties: return answer<std::array<uint8_t, 8>>(value, {});
    case kMostScratchLimit: return answer<uint64_t>(value, kMostScratch);
    case kScratchLimit: return answer<uint64_t>(value, kMostScratch - scratch_given_up.at(device));
    default: return image_info(attribute, value);
  }
}

hsa_status_t gpu_info(unsigned device, int attribute, void *value) {
  switch (attribute) {
    case HSA_AGENT_INFO_NAME: return answer_text<Name>(value, target_name());
    case HSA_AGENT_INFO_DEVICE: return answer<hsa_device_type_t>(value, HSA_DEVICE_TYPE_GPU);
    case HSA_AGENT_INFO_PROFILE: return answer<hsa_profile_t>(value, HSA_PROFILE_BASE);
    case HSA_AGENT_INFO_NODE: return answer<uint32_t>(value, device + 1);
    case HSA_AGENT_INFO_VERSION_MAJOR:
    case HSA_AGENT_INFO_VERSION_MINOR: return answer<uint16_t>(value, 1);
    case HSA_AGENT_INFO_WAVEFRONT_SIZE:
      return answer<uint32_t>(value, settings().target->default_wave_size());
    case HSA_AGENT_INFO_WORKGROUP_MAX_SIZE: return answer<uint32_t>(value, kMaxGroupSize);
    case HSA_AGENT_INFO_WORKGROUP_MAX_DIM:
      return answer<std::array<uint16_t, 3>>(value, {1024, 1024, 1024});
    case HSA_AGENT_INFO_QUEUE_MAX_SIZE: return answer<uint32_t>(value, kMaxQueueSize);
    case HSA_AGENT_INFO_CACHE_SIZE:
      return answer<std::array<uint32_t, 4>>(value, {16 << 10, 4 << 20, 0, 0});
    case HSA_AGENT_INFO_EXTENSIONS:
      return answer<std::array<uint8_t, 128>>(value, {1 << HSA_EXTENSION_IMAGES});
    default: return amd_info(device, attribute, value);
  }
}

hsa_status_t cpu_info(int attribute, void *value) {
  switch (attribute) {
    case HSA_AGENT_INFO_NAME: return answer_text<Name>(value, "host");
    case HSA_AGENT_INFO_DEVICE: return answer<hsa_device_type_t>(value, HSA_DEVICE_TYPE_CPU);
    case HSA_AGENT_INFO_NODE: return answer<uint32_t>(value, 0);
    default: exit_at_limit("the HSA agent attribute " + hex(attribute) + " of the CPU");
  }
}

}  // namespace

hsa_status_t hsa_iterate_agents(hsa_status_t (*visit)(hsa_agent_t, void *), void *data) {
  hsa_status_t status = visit(kCpuAgent, data);
  for (const unsigned device : visible_devices()) {
    if (status == HSA_STATUS_SUCCESS) status = visit(gpu_agent(device), data);
  }
  return status;
}

hsa_status_t hsa_agent_get_info(hsa_agent_t agent, hsa_agent_info_t attribute, void *value) {
  if (!is_agent(agent)) return HSA_STATUS_ERROR_INVALID_AGENT;
  const std::optional<unsigned> device = device_of(agent);
  return device ? gpu_info(*device, attribute, value) : cpu_info(attribute, value);
}

hsa_status_t hsa_agent_iterate_isas(hsa_agent_t agent, hsa_status_t (*visit)(hsa_isa_t, void *),
                                    void *data) {
  if (!is_agent(agent)) return HSA_STATUS_ERROR_INVALID_AGENT;
  if (!device_of(agent)) return HSA_STATUS_SUCCESS;
  const hsa_status_t status = visit(kOwnIsa, data);
  if (status != HSA_STATUS_SUCCESS || isa_name(kGenericIsa).empty()) return status;
  return visit(kGenericIsa, data);
}

hsa_status_t hsa_isa_get_info_alt(hsa_isa_t isa, hsa_isa_info_t attribute, void *value) {
  const std::string name = isa_name(isa);
  if (name.empty()) return HSA_STATUS_ERROR_INVALID_ISA;
  switch (attribute) {
    case HSA_ISA_INFO_NAME_LENGTH: return answer<uint32_t>(value, name.size() + 1);
    case HSA_ISA_INFO_NAME:
      std::memcpy(value, name.c_str(), name.size() + 1);
      return HSA_STATUS_SUCCESS;
    default: exit_at_limit("the HSA instruction set attribute " + hex(attribute));
  }
}

extern "C" hsa_status_t hsa_amd_agent_set_async_scratch_limit(hsa_agent_t agent, size_t limit) {
  const std::optional<unsigned> device = device_of(agent);
  if (!device) return HSA_STATUS_ERROR_INVALID_AGENT;
  if (limit > kMostScratch) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  scratch_given_up.at(*device) = kMostScratch - limit;
  return HSA_STATUS_SUCCESS;
}

// All memory is coherent here, which either type allows.
hsa_status_t hsa_amd_coherency_set_type(hsa_agent_t agent, hsa_amd_coherency_type_t type) {
  require_known_value("HSA coherency type", type, HSA_AMD_COHERENCY_TYPE_COHERENT,
                      HSA_AMD_COHERENCY_TYPE_NONCOHERENT);
  return device_of(agent) ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_INVALID_AGENT;
}
