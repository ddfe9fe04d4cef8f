package score

const AllYaku = allYaku
