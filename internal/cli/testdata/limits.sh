#!/usr/bin/env bash
# Prints the figures of docs/limits.md: bash internal/cli/testdata/limits.sh PARLOR [refusals|growth]. It needs GNU time.
set -u
parlor=$(realpath "$1") only=${2:-} backup=$(realpath "$(dirname "$0")/../../app/backup/testdata/format1.jsonl")
work=$(mktemp -d) && cd "$work" || exit 1
trap 'rm -rf "$work"' EXIT
export PARLOR_DATA=$work/data LC_ALL=C GOMAXPROCS=2

# measure LABEL EXIT ARGS... prints a command's CPU time and peak memory, and its message if it is refused.
measure() {
	/usr/bin/time -q -o spent -f '%U %S %M %x' "$parlor" "${@:3}" >/dev/null 2>said
	awk -v label="$1" -v want="$2" -v said="$(head -1 said | cut -c9-90)" \
		'{ printf "%-32s %6.2f s %4d MiB  %s%s\n", label, $1 + $2, $3 / 1024, $4 == want ? "" : "WRONG EXIT " $4 " ", said }' spent
}
endless() { yes "$1" | tr -d '\n'; }
repeat() { for _ in $(seq "$1"); do cat "$2"; done; }

refusals() {
	head -c 10M /dev/zero | tr '\0' ' ' | gzip >spaces.gz
	repeat 1000 spaces.gz >bomb.gz # 10 GiB
	head -1 "$backup" >opening
	measure 'nothing' 0 --version
	endless a | measure 'batch, endless line' 2 riichi shanten --batch -
	yes | measure 'batch, endless lines, no header' 2 riichi shanten --batch -
	yes | measure 'chart, endless' 2 blackjack edge --chart /dev/stdin
	yes | measure 'rules, endless' 2 blackjack edge --rules /dev/stdin
	endless a | measure 'prompt, endless line' 2 blackjack play --plain
	endless '[' | measure 'record, endless nesting' 2 riichi replay -
	{ echo '{"type":"' && endless a; } | measure 'record, endless string' 2 riichi replay -
	{ echo '<mjloggm><GO' && yes a; } | measure 'record, endless tag' 2 riichi replay -
	{ echo '<mjloggm>' && yes '<a>'; } | measure 'record, endless XML nesting' 2 riichi replay -
	yes '{"type":"none"}' | measure 'record, endless messages' 2 riichi replay -
	measure 'record, gzip bomb' 2 riichi replay bomb.gz
	{ cat opening && endless '{"a":'; } | measure 'backup, endless nesting' 2 import -
	{ cat opening && echo '{"round":{"decisions":[' && yes '{},'; } | measure 'backup, endless list' 2 import -
	{ gzip <opening && cat bomb.gz; } | measure 'backup, gzip bomb' 2 import -
}

# copies N writes a backup that has each game of the sample N times, under new ids.
copies() {
	head -2 "$backup"
	grep -E '^\{"(game|round)"' "$backup" | awk -v copies="$1" '{ lines[NR] = $0 } END {
		for (n = 1; n <= copies; n++) for (i = 1; i <= NR; i++) print (lines[i] ~ /^\{"game"/ ? substr(lines[i], 1, 15) n substr(lines[i], 16) : lines[i])
		printf "{\"end\":{\"records\":%d}}\n", 1 + copies * NR }'
}

growth() {
	for times in 1 10; do
		{ echo hand && yes 123456m229p1789s3z | head -$((20000 * times)); } >hands.tsv
		measure "batch, $((20000 * times)) hands" 0 riichi shanten --json --batch hands.tsv
		awk -v rows=$((200 * times)) 'BEGIN { print "cards\tup\tremoved"; split("A 2 3 4 5 6 7 8 9 T", card)
			for (n = 0; n < rows; n++) { printf "T,6\tT\t"; for (d = 1; d < 10000; d *= 10) printf "%s ", card[1 + int(n / d) % 10]; print "" } }' >shoes.tsv
		measure "batch, $((200 * times)) shoes" 0 blackjack advise --json --batch shoes.tsv
		measure "match, $((40 * times)) games" 0 riichi match --games $((40 * times)) --seed 1 --save "games$times" efficient efficient efficient efficient
		measure "replay, $((40 * times)) files" 0 riichi replay "games$times"
		cat "games$times"/* | gzip -1 | measure "convert, $((40 * times)) games in a gzip" 0 riichi convert - --to tenhou6
		measure "sim, $((10 * times))M rounds" 0 blackjack sim --rounds $((10 * times))M --seed 1
		copies $((100 * times)) >backup.jsonl
		rounds=$(grep -c '^{"round"' backup.jsonl)
		measure "import, $rounds rounds, $(($(wc -c <backup.jsonl) >> 20)) MiB" 0 import backup.jsonl --data "data$times"
		measure "export, $rounds rounds" 0 export - --data "data$times"
	done
}

[ "$only" = growth ] || refusals
[ "$only" = refusals ] || growth
