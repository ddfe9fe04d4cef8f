import { fill, h, setAttributes } from "../dom.js";
import { number, t } from "../words.js";
import { cardBack } from "./card-art.js";

/** The shoe and the discard tray, each as full as it really is. `mouth` and `pile` are where cards leave and land. */
export function shoeAndTray() {
  const mouth = h("div", { class: "shoe-mouth" }, cardBack("red"));
  const pile = h("div", { class: "tray-pile" }, cardBack("red"));
  const [left, discarded] = [h("span"), h("span")];
  const box = h("div", { class: "shoe-box", "aria-hidden": "true" }, h("div", { class: "shoe-cards" }, h("i")), mouth);
  const shoe = h("div", { class: "shoe" }, box, left);
  const tray = h("div", { class: "tray" }, h("div", { class: "tray-box", "aria-hidden": "true" }, pile), discarded);

  /** @param {import("./snapshot.js").View["shoe"]} counts */
  function draw({ size, left: inShoe, discards, cut }) {
    const endless = size === 0;
    const hasCutCard = cut > 0 && cut < inShoe;
    shoe.style.setProperty("--full", String(endless ? 1 : inShoe / size));
    shoe.style.setProperty("--cut", String(hasCutCard ? cut / inShoe : 0));
    shoe.classList.toggle("cut", hasCutCard);
    tray.style.setProperty("--full", String(endless ? 0 : discards / size));
    tray.classList.toggle("empty", discards === 0);
    tray.classList.toggle("unused", endless);
    const shoeHelp = hasCutCard ? t("felt.shoe_help", { n: inShoe - cut }) : t("felt.shoe_due");
    setAttributes(shoe, { "data-tip": endless ? t("felt.shoe_endless") : shoeHelp });
    setAttributes(tray, { "data-tip": t("felt.tray_help") });
    fill(left, t("felt.shoe"), " ", h("b", null, endless ? "∞" : number(inShoe)));
    fill(discarded, t("felt.tray"), " ", h("b", null, number(discards)));
  }

  return { shoe, tray, mouth, pile, box, draw };
}
