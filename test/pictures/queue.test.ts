import { describe, expect, test, vi } from "vitest";
import type { Picture } from "../../src/engine/picture.ts";
import { Compositor } from "../../src/pictures/compositor.ts";
import { PictureQueue } from "../../src/pictures/queue.ts";
import { map, roll, spade } from "./samples.ts";

describe("the picture queue", () => {
  test("draws nothing until the caller's turn of the event loop is over", async () => {
    const compose = vi.spyOn(Compositor.prototype, "compose");
    const png = new PictureQueue().paint(spade(1));
    for (let tick = 0; tick < 20; tick++) await Promise.resolve();
    expect(compose).not.toHaveBeenCalled();
    await png;
    expect(compose).toHaveBeenCalledOnce();
    compose.mockRestore();
  });

  test("shares one drawing between pictures that differ only in alt text", async () => {
    const pictureQueue = new PictureQueue();
    const [a, b] = await Promise.all(
      ["a", "b"].map((alt) => pictureQueue.paint({ ...spade(2), alt })),
    );
    expect(a).toBeInstanceOf(Buffer);
    expect(b).toBe(a);
    expect(await pictureQueue.paint(spade(2))).toBe(a);
  });

  test("gives the same bytes whatever was drawn before or at the same time", async () => {
    const pictures = [
      map({ name: "Bins", kind: "a secret den", symbol: "den" }),
      spade(7, { caption: "Mochi" }),
      spade(7, { caption: "Mochi", marked: true }),
      map({ name: "Bins", kind: "a zoo", symbol: "cage" }),
      roll(1, 6),
    ];
    const alone = [];
    for (const picture of pictures) alone.push(await new PictureQueue().paint(picture));
    const pictureQueue = new PictureQueue();
    const together = await Promise.all(
      pictures.toReversed().map((each) => pictureQueue.paint(each)),
    );
    const hex = (pngs: (Buffer | undefined)[]) => pngs.map((png) => png?.toString("hex"));
    expect(hex(together.toReversed())).toEqual(hex(alone));
    expect(new Set(hex(alone)).size).toBe(pictures.length);
  });

  test.each([
    [0, true],
    [1, false],
  ])("with room for two pictures less %i bytes, keeps both: %s", async (short, kept) => {
    const sizes = await Promise.all([3, 4].map((rank) => new PictureQueue().paint(spade(rank))));
    const bytes = sizes.reduce((sum, png) => sum + (png?.buffer.byteLength ?? 0), 0);
    const pictureQueue = new PictureQueue({ cacheBytes: bytes - short });
    const older = await pictureQueue.paint(spade(3));
    const newer = await pictureQueue.paint(spade(4));
    expect(await pictureQueue.paint(spade(4))).toBe(newer);
    expect((await pictureQueue.paint(spade(3))) === older).toBe(kept);
  });

  test("keeps nothing when given no cache", async () => {
    const pictureQueue = new PictureQueue({ cacheBytes: 0 });
    expect(await pictureQueue.paint(roll(1))).not.toBe(await pictureQueue.paint(roll(1)));
  });

  test("turns away new work at once when full, but not what it has or is drawing", async () => {
    const pictureQueue = new PictureQueue({ backlog: 2 });
    const cached = await pictureQueue.paint(roll(1));
    const waiting = [pictureQueue.paint(roll(2)), pictureQueue.paint(roll(3))];
    const now = (picture: Picture) => Promise.race([pictureQueue.paint(picture), "later"]);
    expect(await now(roll(4))).toBeUndefined();
    expect(await now(roll(1))).toBe(cached);
    expect(await pictureQueue.paint(roll(3))).toBe(await waiting[1]);
    expect(await pictureQueue.paint(roll(4))).toBeInstanceOf(Buffer);
  });

  test("finishes what was asked before closing, and takes nothing after", async () => {
    const pictureQueue = new PictureQueue();
    const png = pictureQueue.paint(roll(5));
    await pictureQueue.close();
    expect(await Promise.race([png, "later"])).toBeInstanceOf(Buffer);
    expect(await pictureQueue.paint(roll(5))).toBeUndefined();
  });

  test.each([
    ["7 pips", roll(7)],
    ["11 as a rank", spade(11)],
    ["101 dice", roll(...Array(101).fill(1))],
    ["33 places", map(...Array(33).fill({ name: "Bins", kind: "den" }))],
  ])("says that it cannot draw %s, and carries on", async (cause, picture) => {
    const onError = vi.fn();
    const pictureQueue = new PictureQueue({ onError });
    const [bad, good] = await Promise.all([
      pictureQueue.paint(picture),
      pictureQueue.paint(roll(1)),
    ]);
    expect(bad).toBeUndefined();
    expect(good).toBeInstanceOf(Buffer);
    expect(String(onError.mock.calls[0])).toContain(`Cannot draw ${cause}`);
  });
});
