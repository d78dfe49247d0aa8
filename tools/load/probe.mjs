// Loaded into a server under test, to answer its parent's questions about what it holds.
import { readFileSync } from "node:fs";
import { writeHeapSnapshot } from "node:v8";

const answers = {
  holdings() {
    // Array buffers are freed behind a collection, and the next one waits for that.
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
    const resources = process.getActiveResourcesInfo();
    const timers = resources.filter((resource) => resource === "Timeout").length;
    const peakResidentBytes = 1024 * process.resourceUsage().maxRSS;
    return { liveBytes: heapUsed + arrayBuffers, residentBytes: rss, peakResidentBytes, timers };
  },

  /** How many objects of each class are still reachable. */
  census() {
    const { snapshot, nodes, strings } = JSON.parse(readFileSync(writeHeapSnapshot(), "utf8"));
    const { node_fields: fields, node_types: types } = snapshot.meta;
    const [type, name] = [fields.indexOf("type"), fields.indexOf("name")];
    const counts = Object.create(null);
    for (let node = 0; node < nodes.length; node += fields.length) {
      if (types[type][nodes[node + type]] !== "object") continue;
      const className = strings[nodes[node + name]];
      counts[className] = (counts[className] ?? 0) + 1;
    }
    return counts;
  },
};

process.on("message", (question) => process.send(answers[question]()));
// So the server ends with its parent, however that ends.
process.on("disconnect", () => process.exit());
