import { createCanvas, loadImage } from "@napi-rs/canvas";
import { describe, expect, test } from "vitest";
import { EMBLEM_IDS, LOOKS, type Portrait } from "../../src/engine/portrait.ts";
import { symmetric } from "../../src/pictures/portrait/brush.ts";
import { isCutOff } from "../../src/pictures/portrait/cut-off.ts";
import { portraitKey, portraitPng } from "../../src/pictures/portrait/portrait.ts";
import { redraw } from "../../src/pictures/portrait/redraw.ts";
import { cases } from "../support/long-tests.ts";
import { colourAt, photo, pixelsOf, pngHeader, standing } from "./samples.ts";

const looks = { coat: "ginger", markings: "tabby", eyes: "green", ears: "pointed" } as const;
const cat = (changes = {}): Portrait => ({ figure: "cat", looks, ...changes });

/** How many look different once cut to Discord's round avatar of 40 pixels. */
async function distinctAvatars(portraits: Portrait[]) {
  const seen = new Set();
  for (const portrait of portraits) {
    const context = createCanvas(40, 40).getContext("2d");
    context.arc(20, 20, 20, 0, 2 * Math.PI);
    context.clip();
    context.imageSmoothingQuality = "medium";
    context.drawImage(await loadImage(await portraitPng(portrait)), 0, 0, 40, 40);
    seen.add(context.getImageData(0, 0, 40, 40).data.join());
  }
  return seen.size;
}

describe("a drawn portrait", () => {
  test("is an opaque square of 256 pixels", async () => {
    const { width, height, data } = await pixelsOf(
      await portraitPng(cat({ details: { fading: 3 } })),
    );
    expect([width, height]).toEqual([256, 256]);
    expect(data.every((value, at) => at % 4 < 3 || value === 255)).toBe(true);
  });

  test.each(Object.entries(LOOKS))("shows every choice of %s", async (feature, values) => {
    const portraits = values.map((value) => cat({ looks: { ...looks, [feature]: value } }));
    expect(await distinctAvatars(portraits)).toBe(values.length);
    expect(new Set(portraits.map(portraitKey)).size).toBe(values.length);
  });

  test("shows every build and emblem", async () => {
    const figures = [
      "cat",
      "kitten",
      "burly",
      "sleek",
      "shaggy",
      "scruffy",
      "wild",
      "fancy",
      ...EMBLEM_IDS,
    ];
    expect(await distinctAvatars(figures.map((figure) => cat({ figure })))).toBe(figures.length);
  });

  // As many degrees as the sheets have boxes for.
  test.each(
    Object.entries({
      ...{
        scars: 12,
        plasters: 4,
        fading: 3,
        gloom: 6,
        grime: 3,
        fury: 3,
        static: 3,
        wind: 4,
        laser: 5,
      },
      ...{
        symbol: 1,
        moon: 1,
        singed: 1,
        sparkles: 1,
        crown: 1,
        radio: 1,
        bow: 1,
        bell: 1,
        whiskers: 1,
      },
    }),
  )("shows %s in %i degrees", async (detail, most) => {
    const degrees = Array.from({ length: most + 1 }, (_, count) =>
      cat({ details: { [detail]: count } }),
    );
    expect(await distinctAvatars(degrees)).toBe(most + 1);
  });

  test("can be sent to the worker, upload and all", async () => {
    const upload = photo(4, 4, "png");
    expect(await colourAt(await portraitPng(structuredClone(cat({ upload }))), 0.5, 0)).toBe("red");
  });

  test("half an outline is closed by its mirror image", () => {
    expect(symmetric("M0 1Q2 3 4 5L0 6")).toBe("M0 1Q2 3 4 5L0 6L -4 5Q -2 3 -0 1Z");
  });
});

describe("a player's own picture", () => {
  test.each(cases(["png", "jpeg", "webp", "gif"], "jpeg"))(
    "as %s keeps its head if it is tall, and is kept whole but small",
    async (format) => {
      const upload = await redraw(standing(format));
      expect(await pixelsOf(upload)).toMatchObject({ width: 512, height: 1536 });
      const png = await portraitPng(cat({ upload }));
      expect([await colourAt(png, 0, 0), await colourAt(png, 0.9, 0.9)]).toEqual(["red", "red"]);
    },
  );

  test.each([
    [undefined, ["red", "red", "blue"]],
    ["left", ["green", "green", "green"]],
    ["close", ["red", "red", "red"]],
    ["whole", [undefined, "green", undefined]],
  ])("is framed as %s if it is wide", async (framing, colours) => {
    const png = await portraitPng(cat({ upload: photo(900, 300, "png"), framing }));
    const points = [
      [0.5, 0.1],
      [0.1, 0.45],
      [0.5, 0.75],
    ];
    expect(await Promise.all(points.map((at) => colourAt(png, ...at)))).toEqual(colours);
  });

  test.each(["png", "jpeg", "webp", "gif"])("as %s is cut off without any of its end", (format) => {
    const file = photo(90, 30, format);
    expect([file, Buffer.concat([file, Buffer.from("a video")])].map(isCutOff)).toEqual([
      false,
      false,
    ]);
    for (let length = 12; length < file.length; length++)
      expect(isCutOff(file.subarray(0, length)), `${length} bytes`).toBe(true);
  });

  test("is cut off though the thumbnail in it is whole", () => {
    const [jpeg, thumbnail] = [photo(300, 300, "jpeg"), photo(8, 8, "jpeg")];
    const segment = Buffer.from([0xff, 0xe1, 0, 0]);
    segment.writeUInt16BE(thumbnail.length + 2, 2);
    const file = Buffer.concat([jpeg.subarray(0, 2), segment, thumbnail, jpeg.subarray(2)]);
    expect([file, file.subarray(0, -100)].map(isCutOff)).toEqual([false, true]);
  });

  test("is turned as its camera says, and loses all else that the camera wrote", async () => {
    // One Exif entry, which says "upside down", and then a place.
    const entries = "4d4d002a00000008" + "0001" + "011200030000000100030000" + "00000000";
    const exif = Buffer.concat([
      Buffer.from("Exif\0\0"),
      Buffer.from(entries, "hex"),
      Buffer.from("12 Knoll St"),
    ]);
    const jpeg = photo(300, 300, "jpeg");
    const segment = Buffer.from([0xff, 0xe1, 0, exif.length + 2]);
    const copy = await redraw(
      Buffer.concat([jpeg.subarray(0, 2), segment, exif, jpeg.subarray(2)]),
    );
    expect(await colourAt(copy, 0.5, 0.25)).toBe("blue");
    expect(copy.toString("latin1")).not.toMatch(/Knoll|EXIF|XMP /);
  });

  test.each(
    cases(
      [
        ["nothing", Buffer.alloc(0), "no-picture"],
        ["text", Buffer.from("Dear diary"), "no-picture"],
        [
          "an SVG",
          Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
          "no-picture",
        ],
        ["a header at the limit, with no pixels", pngHeader(5000, 5000), "cut-off"],
        ["a header just past it", pngHeader(5000, 5001), "too-many-pixels"],
      ],
      3,
    ),
  )("is refused if it is %s", async (_, bytes, why) => {
    expect(await redraw(bytes)).toBe(why);
  });

  test("is given up at the time limit, and only four may wait", async () => {
    const results = Array.from({ length: 5 }, () => redraw(photo(9, 9, "png"), 0.001));
    expect(await Promise.all(results)).toEqual([...Array(4).fill("too-slow"), "busy"]);
  });
});
