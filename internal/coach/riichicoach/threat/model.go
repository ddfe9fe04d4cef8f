package threat

// Model is the weight of every tell. The method named for each group shows
// what its weights multiply. Arrays of Stances, or of two, are indexed by Stance.
type Model struct {
	Flush       FlushWeights
	Tenpai      TenpaiWeights
	Shape       ShapeWeights
	Ron         RonWeights
	Choice      ChoiceWeights
	Value       ValueWeights
	Later       LaterWeights
	Win, Hit    ProspectWeights
	Unsafe      UnsafeWeights
	Payment     PaymentWeights
	OfferQuiet  OfferWeights
	OfferRiichi OfferWeights
}

// Fitted returns the weights that Read uses.
func Fitted() Model { return fitted }

// FlushWeights are log-odds, for FlushTells.
type FlushWeights struct {
	Base, Open, SuitMelds, GuestWind              float64
	EarlyOtherMiddles, EarlyOwnSuit, EarlyHonours float64
	LateOwnSuit, LastOtherSuit                    float64
}

// TenpaiWeights are log-odds, for TenpaiTells.
type TenpaiWeights struct {
	Calls                                                [4]float64 // by their number
	Turn, Opening, Streak                                [2]float64
	FromHand, MiddlesFromHand, LastMiddle, DoraDiscarded float64
	Flush, FlushOverflow                                 float64
	UnderRiichi, Folding, Pushing                        float64
}

// ShapeWeights are logs of factors, for ShapeTells. Poor is any wait but a
// two-sided one, and Pair is a shanpon or a tanki.
type ShapeWeights struct {
	// Form is ryanmen, kanchan, penchan, shanpon, tanki, and the last two again for honours.
	Form                                                  [forms]float64
	Stale, OtherFlush, NearMeld                           float64
	HoldsDora                                             float64
	HoldsEarly, HoldsLate, HoldsDrawn                     float64
	HoldsLast                                             [2]float64 // for ryanmen, and for the rest
	RyanmenNearEarly                                      float64
	PoorWithoutRiichi, PoorCopiesGone                     float64
	KanchanRefusedBetter, KanchanFromLast, KanchanCentral float64
	PairBesideEarly, PairNearEarly                        float64
	PairMiddle, PairToitoi                                float64
	TankiDora                                             float64
	HonourFlush, ValuePair, ValuePairNeeded               float64
}

// RonWeights are log-odds, for RonTells.
type RonWeights struct {
	Base                      [Stances]float64
	TanyaoOrphan, NoYakuShown float64
}

// ChoiceWeights are log-odds, for ChoiceTells.
type ChoiceWeights struct {
	Base, Blind [Stances]float64
}

// ValueWeights are thousands of a non-dealer's points, for HandValueTells and TileValueTells.
type ValueWeights struct {
	Base, DoraUnseen                    [Stances]float64
	Later                               [2]float64
	Ippatsu, Dealer, KanUra, KanFu      float64
	DoraShown                           float64
	Yakuhai, Flush, Toitoi, TwoDragons  float64
	WinsOnDora, WinsOnRed, WinsNearDora float64
	WinsOnValueHonour, WinsOffFlush     float64
}

// LaterWeights are log-odds, for LaterTells.
type LaterWeights struct {
	Fresh, Usual, AtEnd    [2]float64
	Now, Turn, UnderRiichi float64
}

// ProspectWeights are log-odds, for WinTells and HitTells.
type ProspectWeights struct {
	Base                     [Stances]float64
	Turn, Waited, QuietAhead float64
}

// UnsafeWeights are log-odds, for UnsafeTells.
type UnsafeWeights struct {
	Base, Now float64
	Ahead     [Stances]float64
}

// PaymentWeights are shares, for PaymentTells.
type PaymentWeights struct {
	Base  [Stances]float64
	Ahead float64
}

// OfferWeights are logs of factors, for OfferTells.
type OfferWeights struct {
	Number                                     [4]float64 // 1 or 9, 2 or 8, 3 or 7, and the rest
	Honour, HonourLive, Suji, CopiesGone, Dora float64
	SafeAgainstRiichi, LiveAgainstRiichi       float64
}
