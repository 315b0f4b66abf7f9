// A phone's best photo can be larger than the site takes, so it is shrunk before it is sent.

const WIDTH = 1280;

async function shrunk(file) {
  const picture = await createImageBitmap(file, { resizeWidth: WIDTH, resizeQuality: "high" });
  const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
  canvas.getContext("2d").drawImage(picture, 0, 0);
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  return new File([blob], "portrait.png", { type: blob.type });
}

document.addEventListener("change", async ({ target: field }) => {
  const file = field.files?.[0];
  if (!(file?.size > Number(field.dataset.shrinkOver))) return;
  field.setCustomValidity("The picture is being made smaller. Try again in a moment.");
  try {
    const smaller = new DataTransfer();
    smaller.items.add(await shrunk(file));
    if (field.files[0] === file) field.files = smaller.files;
  } catch {
    // It goes as it is, and the site says what is wrong with it.
  }
  field.setCustomValidity("");
});
