type Message = import("../words.js").Message;
export type Hand = {
  cards: string[];
  total: number;
  soft: boolean;
  natural: boolean;
  bet: number;
  doubled: boolean;
  outcome?: string;
  net: number;
};
export type Seat = {
  hands: Hand[];
  insurance: number;
  insurance_net: number;
  net: number;
  bankroll: number;
  refills: number;
  winnings: number;
  tally: { wins: number; losses: number; draws: number };
};
export type View = {
  preset: string;
  house: boolean;
  rules: Record<string, string>;
  round: number;
  phase: string;
  dealer: { cards: string[]; hidden: number; total: number; soft: boolean; natural: boolean };
  turn: null | { seat: number; hand: number };
  seats: Seat[];
  shoe: { size: number; left: number; discards: number; cut: number };
  blocked: Record<string, Message>;
};
export type TableEvent = {
  event: string;
  seat: number;
  hand: number;
  card?: string;
  action?: string;
  outcome?: string;
  amount?: number;
  phase?: string;
};
export type Action = { type: string; amount?: number };
export type State = import("../table/client.js").State<View, Action>;
export type Report = {
  decision: number;
  now: import("./advice.js").Advice | null;
  last: null | { decision: number; played: string; advice: import("./advice.js").Advice };
};
