// Keeps a worker for each runtime, and ends one that does not come back in time.
import { whenCrowded } from "./memories";
import {
  type Build,
  type Built,
  type Evidence,
  type Frame,
  type Job,
  type Language,
  type Locate,
  type Progress,
  type Run,
  STACK_RAN_OUT,
  TOO_MANY_ARGUMENTS,
} from "./protocol";
import { Remote } from "./remote";
import { asProfile, asTrace } from "./stacks";

type Sandbox = Remote<Build | Job | Locate, unknown>;

interface Program {
  build: Build;
  built: Built;
  module?: WebAssembly.Module;
  hasAskedForRoom?: boolean;
}

const BUILDS_KEPT = 8;

/** How long past its limit a run is left to stop by itself. */
function graceFor({ language, purpose }: Build): number {
  if (language === "java") return 6; // It does, but may first have a large input to read.
  if (purpose === "bundled") return 20; // It always does, but may first wait for the browser's compiler.
  if (isNative(language) && purpose !== "sampled") return 0.2; // It never does.
  return 1; // It mostly does, which spares loading its runtime again.
}

const isNative = (language: Language): boolean => language === "c" || language === "cpp";

export class Sandboxes {
  private readonly live = new Map<string, Sandbox>();
  private readonly programs = new Map<number, Program>();
  private readonly ways = new Map<string, string[]>();
  private readonly fetched = new Set<string>();
  private count = 0;
  private busy?: string;
  private lastFitsInTab = false;

  constructor(private readonly onProgress: (progress: Progress) => void) {
    // The worker that runs C and C++ holds the dead memories, and is quick to start again.
    whenCrowded(() => this.busy !== "native" && this.end("native"));
  }

  async build(asked: Build): Promise<Built & { program: number }> {
    const build = asked.purpose === "plain" ? asked : { ...asked, way: this.ways.get(asked.name) };
    const key = JSON.stringify(build);
    const known = [...this.programs].find(([, each]) => JSON.stringify(each.build) === key);
    const program = known ? known[0] : ++this.count;
    if (!known) this.programs.set(program, await this.buildAnew(build));
    const { built } = this.programs.get(program)!;
    if (built.way) this.ways.set(build.name, built.way);
    return { ...built, binary: undefined, classes: undefined, program };
  }

  async run(run: Run): Promise<Evidence> {
    const program = this.programs.get(run.program)!;
    const { build, built, module } = program;
    // A solution that filled the browser's own heap would take the whole tab with it.
    if (run.isAtFullSpeed && !this.lastFitsInTab) return { ending: "beyond", cause: "memory" };
    const name = run.isAtFullSpeed ? "full-speed" : module ? "native" : build.language;
    const classes = built.classes?.filter(
      ({ path }) => run.edit === undefined || path.startsWith(`edit${run.edit}/`),
    );
    const job = { ...run, build: { ...build, copies: undefined }, module, classes };
    const attempt = (needsRoom = false) =>
      this.askSound<Evidence>(
        name,
        { ...job, needsRoom },
        build.language,
        run.seconds + graceFor(build),
      );
    let evidence = await attempt();
    const isCramped = [STACK_RAN_OUT.cause, TOO_MANY_ARGUMENTS.cause].includes(evidence.cause);
    if (isCramped && build.language === "javascript") evidence = await attempt(true);
    // Large local arrays are on a second stack, whose end is the end of the memory.
    const mayLackRoom = isCramped || evidence.cause?.endsWith("out of bounds");
    if (mayLackRoom && (await this.makeRoom(program))) return this.run(run);
    this.lastFitsInTab = evidence.fitsInTab ?? false;
    const { stacks } = evidence;
    if (!stacks?.length || !["checked", "sampled"].includes(build.purpose)) return evidence;
    const frames = await this.ask<Map<number, Frame[]>>(
      "clang",
      {
        verb: "locate",
        binary: built.binary!,
        offsets: [...new Set(stacks.flatMap(({ offsets }) => offsets))],
      },
      build.language,
    );
    return run.isSampled
      ? { ...evidence, stacks: undefined, profile: asProfile(stacks, frames, build.name) }
      : { ...evidence, err: evidence.err + asTrace(stacks[0], frames) };
  }

  stop(): void {
    if (this.busy) this.end(this.busy);
  }

  forgetOldBuilds(): void {
    for (const program of [...this.programs.keys()].slice(0, -BUILDS_KEPT))
      this.programs.delete(program);
  }

  private async buildAnew(build: Build): Promise<Program> {
    const built = await this.askSound<Built>(
      isNative(build.language) ? "clang" : build.language,
      build,
      build.language,
    );
    const module = built.binary && (await WebAssembly.compile(built.binary));
    return { build, built, module };
  }

  /** Replaces a program by its roomy form, once, if that builds and this browser can switch stacks. */
  private async makeRoom(program: Program): Promise<boolean> {
    const { build, built, hasAskedForRoom } = program;
    if (hasAskedForRoom || !build.roomy || !("Suspending" in WebAssembly)) return false;
    program.hasAskedForRoom = true;
    const roomy = await this.buildAnew({ ...build, source: build.roomy });
    if (roomy.module) [program.module, built.binary] = [roomy.module, roomy.built.binary];
    return roomy.module !== undefined;
  }

  /** Ends a sandbox that is spent. A JVM that has done much work may break down where a new one does not. */
  private async askSound<Answer>(...asked: Parameters<Sandboxes["ask"]>): Promise<Answer> {
    for (let tries = 2; ;) {
      const answer = await this.ask<Answer & Partial<Evidence>>(...asked);
      if (answer.isSpent) this.end(asked[0]);
      if (answer.cause !== "runtime" || --tries === 0) return answer;
    }
  }

  private async ask<Answer>(
    name: string,
    call: Build | Job | Locate,
    language: Language,
    seconds?: number,
  ): Promise<Answer> {
    this.busy = name;
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      const isFirst = call.verb === "build" && !this.fetched.has(name);
      const sandbox = this.live.get(name) ?? (await this.start(name, language, isFirst));
      const overdue = new Promise<Evidence>((resolve) => {
        if (seconds)
          timer = setTimeout(resolve, 1000 * seconds, { ending: "time", seconds, isSpent: true });
      });
      return (await Promise.race([sandbox.call(call), overdue])) as Answer;
    } catch (error) {
      this.end(name);
      throw error;
    } finally {
      clearTimeout(timer);
      this.busy = undefined;
    }
  }

  private async start(name: string, language: Language, isFirst: boolean): Promise<Sandbox> {
    const show = (progress: Progress) =>
      isFirst && this.onProgress({ ...progress, loading: language });
    const sandbox: Sandbox = new Remote(`${name}-worker.js`, show);
    this.live.set(name, sandbox);
    show({});
    await sandbox.ready.catch((error) => {
      this.onProgress({ notLoaded: language });
      throw error;
    });
    this.fetched.add(name);
    if (isFirst) this.onProgress({});
    return sandbox;
  }

  private end(name: string): void {
    this.live.get(name)?.end();
    this.live.delete(name);
  }
}
