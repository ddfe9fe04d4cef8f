package distance

// Pad adds tiles that are of no use, such as the honours of a hand that is held
// to tanyao. They count towards Len, and so towards the sets that the hand needs.
func (h *Hand) Pad(tiles int) { h.size += uint8(tiles) }
