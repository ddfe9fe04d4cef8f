// The server's blackjack types, under the short names that the table uses.
import type { BlackjackAction, BlackjackView } from "../protocol.js";
import type { State as TableState } from "../table/client.js";

export type {
  BlackjackAction as Action,
  BlackjackCoaching as Report,
  BlackjackEvent as TableEvent,
  BlackjackHand as Hand,
  BlackjackSeat as Seat,
  BlackjackView as View,
} from "../protocol.js";

export type State = TableState<BlackjackView, BlackjackAction>;
