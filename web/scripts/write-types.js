// Writes src/wire.d.ts from the server's schema. PYTHON names the interpreter; the project's .venv is the default.
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "json-schema-to-typescript";

const web = join(import.meta.dirname, "..");
const inVenv = ["bin/python", "Scripts/python.exe"].map((path) => join(web, "../.venv", path)).find(existsSync);
const python = process.env.PYTHON ?? inVenv ?? "python";

// The compiler reads an object without listed properties as empty, and copies a type whose reference has a default.
// It knows tuples only in their older spelling.
function tidy(_key, node) {
  if (node?.$ref) return { $ref: node.$ref };
  if (node?.prefixItems) return { type: "array", items: node.prefixItems, minItems: node.prefixItems.length };
  if (node?.type === "array" && !Array.isArray(node.items)) return { type: "array", items: node.items };
  if (node?.type === "object" && !node.properties) return { additionalProperties: true, ...node };
  return node;
}

const schema = JSON.parse(execFileSync(python, ["-m", "westmarch.server.schema"], { encoding: "utf8" }), tidy);
const types = await compile(schema, "Wire", { additionalProperties: false });
writeFileSync(join(web, "src/wire.d.ts"), types);
