package threat

var fitted = Model{
	Flush:  FlushWeights{Base: -4, Open: 2, SuitMelds: 1, GuestWind: 1.5, EarlyOtherMiddles: 0.6, EarlyOwnSuit: -1.2, EarlyHonours: -0.4, LateOwnSuit: -0.2, LastOtherSuit: -1},
	Tenpai: TenpaiWeights{Calls: [4]float64{-7.5, -4.8, -3.7, -2.7}, Turn: [2]float64{8, 7.5}, UnderRiichi: -0.3, Folding: -1, Pushing: 1},
	Shape:  ShapeWeights{Form: [7]float64{0, -1.3, -1.4, -0.9, -1.6, -0.4, -0.6}, Stale: -2, OtherFlush: -3, HoldsEarly: -0.7, KanchanRefusedBetter: -1, PairToitoi: 0.7},
	Ron:    RonWeights{Base: [3]float64{-0.3, 0.1, 0.2}, TanyaoOrphan: -1.5},
	Choice: ChoiceWeights{Blind: [3]float64{1, 1, 1}},
	Value: ValueWeights{
		Base: [3]float64{2.5, 1, 3.2}, DoraUnseen: [3]float64{2, 1.8, 2.2}, Later: [2]float64{0.7, 0}, Ippatsu: 2, KanUra: 1, DoraShown: 1.7,
		Yakuhai: 0.4, Flush: 3, Toitoi: 1, WinsOnDora: 2.5, WinsOnRed: 2,
	},
	Later:       LaterWeights{Fresh: [2]float64{0.5, 0.2}, Usual: [2]float64{-4, -3}, Now: 1, Turn: 6, UnderRiichi: -1},
	Win:         ProspectWeights{Base: [3]float64{-2.1, -2, -2.1}},
	Hit:         ProspectWeights{Base: [3]float64{-3, -3.1, -2.8}},
	Unsafe:      UnsafeWeights{Base: 2, Now: -4, Ahead: [3]float64{-0.3, -0.3, -0.5}},
	Payment:     PaymentWeights{Base: [3]float64{0.65, 0.55, 0.8}},
	OfferQuiet:  OfferWeights{Number: [4]float64{1.2, 1, 0.7, 0.5}, Honour: 1.5, Dora: -0.7},
	OfferRiichi: OfferWeights{Number: [4]float64{0.4, 0.1, -0.2, -0.4}, Honour: 1.3, Suji: 0.5, Dora: -0.5},
}
