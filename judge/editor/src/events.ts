// What `judge --events` prints, as far as the extension reads it. docs/json.md has all of it.

export interface ListedCase {
    name: string;
    input: string | null; // null if it has no file of its own, as in a zip
    answer: string | null;
}

export interface Listing {
    cases: ListedCase[];
    notes: string[];
    format: string | null; // the file that describes the input
    serves?: string[]; // solutions, if the source is a tool; an older judge does not say
}

export interface JudgedCase extends ListedCase {
    verdict: string | null; // null if there is no answer
    message: string;
    near_miss?: string;
    stderr?: string;
    cpu_ms: number;
    output: string | null;
    line: number;
    expected: string;
    got: string;
}

export interface Finding {
    kind: string;
    case: string; // empty if no test shows it
    file: string | null;
    line: number;
    column: number;
    severity: "error" | "warning";
    message: string;
    fix: string;
    input_file: string;
}

export interface Conclusion {
    outcome: "fails" | "cannot-tell" | "may-fail" | "unproven" | "clear";
    headline: string;
    score: string | null;
}

export interface Form {
    title: string;
    problem: string;
    problem_url: string;
    submit_page: string;
    language: string;
    via: string;
    source: string;
}

export interface Question {
    text: string;
    secret: boolean;
    // Only a question about a guess has these.
    kind?: "number" | "text" | "yes-no";
    words?: string;
    input?: string;
    complaint?: string;
}

export type Event =
    | ({ event: "case" } & JudgedCase)
    | ({ event: "finding" } & Finding)
    | ({ event: "conclusion" } & Conclusion)
    | ({ event: "form" } & Form)
    | ({ event: "question" } & Question)
    | { event: "progress" | "text"; text: string }
    | { event: "error"; error: string }
    | { event: "result" };

export interface TestResult {
    results?: { verdict: string | null; compiler_output: string }[];
}

export interface CheckResult extends TestResult {
    conclusion: Conclusion;
    next: string;
}

export interface StressResult extends TestResult {
    found: boolean;
    verdict: string;
    message: string;
    doubt?: string;
    notes: string[];
    tried: { inputs: number; compared: number };
}

export interface SubmitResult extends Partial<CheckResult> {
    sent: boolean;
    why_not_sent: string;
    verdict?: string;
    score?: number | null;
    steps?: string[];
    advice?: string;
}

export interface DebugBuild {
    program: string | null; // null if it does not compile
    directory: string;
    stdin: string | null; // a file in that directory; null if the program opens its own
    has_gdb: boolean;
}

export interface NewProblem {
    id: string;
    solution: string;
    notes: string[];
    missing: number;
}

// The result of each command that the extension calls.
export interface Results {
    test: TestResult;
    "test --list": Listing;
    check: CheckResult;
    stress: StressResult;
    compare: object;
    pack: { source: string; compiles: boolean; warnings: string[] };
    submit: SubmitResult;
    add: { input: string };
    debug: DebugBuild;
    format: { file: string; draft: boolean; warnings: string[]; notes: string[] };
    new: { problems: NewProblem[] };
}
