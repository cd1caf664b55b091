// What the page and the engine say to each other; internal/ui/web has the other side. Bytes are strings of base64.

export interface Project { name: string; files: Record<string, string> }
export interface Choice { level: string; difficulty: string; seed: string }
export interface Size { width: number; height: number }
export interface Option { id: string; name: string }

/** What a page holds; internal/tools/export writes it. */
export interface Manifest {
	kind: "game" | "recording" | "editor";
	title: string;
	project?: Project;
	launch?: string;
	recording?: string;
}

export interface Frame extends Size {
	cells: string;
	marks: Record<number, string>;
	cursor: { X: number; Y: number } | null;
	focus: { X: number; Y: number; W: number; H: number };
	captions: [string, string];
	text: string;
}

export interface Finding {
	severity: "error" | "warning";
	code: string;
	file: string;
	line: number;
	message: string;
	level?: string;
	seed?: number;
	difficulty?: number;
	mod_difficulty?: string;
}

export interface Preview {
	levels: Option[] | null;
	difficulties: Option[] | null;
	level: string;
	difficulty: string;
	title: string;
	frame: Frame | null;
	squares: string[] | null;
	legend: { glyph: string; color: string; id: string; count: number }[] | null;
	printed: string[] | null;
	findings: Finding[] | null;
}

export interface Way { title: string; cause: string; file: string; line: number; moves: string[] | null; frame: Frame; recording: string }
export interface Solution { verdict: "solved" | "unwinnable" | "unknown"; summary: string; ways: Way[] | null }
export interface BotGame { seed: number; outcome: string; ticks: number; kills: number; damage: number; cause?: string; error?: string; hash: string }

export interface Card { kind: string; topic: string; owner: string; name: string; signature: string; doc: string; params: [string, string][] }
export interface Example { title: string; about: string; project: Project }
export interface Library { cards: Card[]; parents: Record<string, string>; stock: Record<string, Option[]>; templates: Example[]; examples: Example[] }

export interface Job { project: Project; choice: Choice }

/** Each service, with what it takes and what it gives. The first two last as long as their game. */
export interface Services {
	play: [Size & { project?: Project; choice?: Choice; launch?: string; stored?: Record<string, string> }, boolean];
	replay: [Size & { data: string }, boolean];
	build: [Job, Preview];
	check: [Job & { seeds: number }, Finding[] | null];
	solve: [Job, Solution];
	bot: [Job & { seeds: number }, BotGame[]];
	launch: [Job, { title: string; launch: string }];
	read: [{ project: Project }, Record<string, string>];
	pack: [{ project: Project }, string];
	unpack: [{ name: string; data: string }, Project];
	library: [object, Library];
}

/** What a game takes while it runs. */
export type Input =
	| { kind: "key"; key: string }
	| { kind: "hover" | "click" | "rightclick"; x: number; y: number }
	| ({ kind: "resize" } & Size)
	| { kind: "edit"; project: Project }
	| { kind: "keep" | "recording" | "quit" };

/** What the engine tells of on the way. A stored file that is null has been deleted. */
export interface Listeners {
	frame?(frame: Frame): void;
	store?(files: Record<string, string | null>): void;
	playing?(): void;
	recording?(file: string): void;
	notice?(text: string): void;
	progress?(share: number): void;
}
