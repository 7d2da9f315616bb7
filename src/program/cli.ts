import { complain, Failure } from "./terminal.ts";

export async function run([name]: readonly string[]): Promise<number> {
  try {
    const { start, startPractising } = await import("./start.ts");
    if (name === undefined) await start();
    else if (name === "practice") await startPractising();
    else throw new Failure(`There is no command "${name}".`);
    return 0;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    complain(error.message);
    return 1;
  }
}
