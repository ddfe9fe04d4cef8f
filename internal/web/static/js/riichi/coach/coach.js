/**
 * @param {import("../table/table.js").Board} _board
 * @returns {import("../table/table.js").Attachment}
 */
export function attach(_board) {
  return {};
}
