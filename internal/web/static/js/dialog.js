/**
 * Shows a modal dialog, and takes it out of the page once it has closed.
 * @param {HTMLDialogElement} dialog
 * @param {Element} parent
 * @returns {Promise<string>} the value that it was closed with
 */
export function showOnce(dialog, parent) {
  parent.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}
