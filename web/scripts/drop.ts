// On a page that has no game in it, a pack leads to the page that has.

import { address } from "./downloads";
import { onPack, putBy } from "./packs";

onPack(async (pack) => {
  await putBy(pack);
  location.href = address("../play/");
});
