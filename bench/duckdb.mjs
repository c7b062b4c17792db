// Runs one SQL statement in DuckDB. `bench/run` copies this beside the installed package.
import { DuckDBInstance } from "@duckdb/node-api";

const connection = await (await DuckDBInstance.create()).connect();
const result = await connection.runAndReadAll(process.argv[2]);
if (process.argv[3] === "--print") console.log(result.getRows()[0][0]);
