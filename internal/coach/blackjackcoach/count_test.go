package blackjackcoach

import "github.com/parlor/parlor/blackjack/count"

var hiLo = count.Systems()[0]
