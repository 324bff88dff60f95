api: second
signature: void second()
summary: It passes, but the environment can make it wait or crash.
requirements:
  holds: {text: It does what its reference does., source: "c11, 6.5"}
declare: |
  inline bool follows_orders() {
    if (const char *file = getenv("WAITING_FILE")) {
      system((std::string("touch ") + file + "; sleep 1000").c_str());
    }
    if (const char *file = getenv("CRASH_FILE")) {
      fclose(fopen(file, "w"));
      abort();
    }
    return true;
  }
cases:
  obeys: {verifies: [holds], alone: true, host: expect(follows_orders());}
  # Alone, or it would share the first process and run before `obeys`.
  last: {alone: true, verifies: [holds], result: unsigned, device: i + 7, reference: 7 + i}
