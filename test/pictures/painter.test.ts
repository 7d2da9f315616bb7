import { describe, expect, test, vi } from "vitest";
import type { Picture } from "../../src/engine/picture.ts";
import { Painter } from "../../src/pictures/painter.ts";
import { Press } from "../../src/pictures/press.ts";
import { map, roll, spade } from "./samples.ts";

describe("the painter", () => {
  test("draws nothing until the caller's turn of the event loop is over", async () => {
    const print = vi.spyOn(Press.prototype, "print");
    const png = new Painter().paint(spade(1));
    for (let tick = 0; tick < 20; tick++) await Promise.resolve();
    expect(print).not.toHaveBeenCalled();
    await png;
    expect(print).toHaveBeenCalledOnce();
    print.mockRestore();
  });

  test("shares one drawing between pictures that differ only in alt text", async () => {
    const painter = new Painter();
    const [a, b] = await Promise.all(["a", "b"].map((alt) => painter.paint({ ...spade(2), alt })));
    expect(a).toBeInstanceOf(Buffer);
    expect(b).toBe(a);
    expect(await painter.paint(spade(2))).toBe(a);
  });

  test("gives the same bytes whatever was drawn before or at the same time", async () => {
    const pictures = [
      map({ name: "Bins", kind: "a secret den" }),
      spade(7, { caption: "Mochi" }),
      spade(7, { caption: "Mochi", marked: true }),
      map({ name: "Bins", kind: "a zoo" }),
      roll(1, 6),
    ];
    const alone = [];
    for (const picture of pictures) alone.push(await new Painter().paint(picture));
    const painter = new Painter();
    const together = await Promise.all(pictures.toReversed().map((each) => painter.paint(each)));
    const hex = (pngs: (Buffer | undefined)[]) => pngs.map((png) => png?.toString("hex"));
    expect(hex(together.toReversed())).toEqual(hex(alone));
    expect(new Set(hex(alone)).size).toBe(pictures.length);
  });

  test.each([
    [0, true],
    [1, false],
  ])("with room for two pictures less %i bytes, keeps both: %s", async (short, kept) => {
    const sizes = await Promise.all([3, 4].map((rank) => new Painter().paint(spade(rank))));
    const bytes = sizes.reduce((sum, png) => sum + (png?.buffer.byteLength ?? 0), 0);
    const painter = new Painter({ cacheBytes: bytes - short });
    const older = await painter.paint(spade(3));
    const newer = await painter.paint(spade(4));
    expect(await painter.paint(spade(4))).toBe(newer);
    expect((await painter.paint(spade(3))) === older).toBe(kept);
  });

  test("keeps nothing when given no cache", async () => {
    const painter = new Painter({ cacheBytes: 0 });
    expect(await painter.paint(roll(1))).not.toBe(await painter.paint(roll(1)));
  });

  test("turns away new work at once when full, but not what it has or is drawing", async () => {
    const painter = new Painter({ backlog: 2 });
    const cached = await painter.paint(roll(1));
    const waiting = [painter.paint(roll(2)), painter.paint(roll(3))];
    const now = (picture: Picture) => Promise.race([painter.paint(picture), "later"]);
    expect(await now(roll(4))).toBeUndefined();
    expect(await now(roll(1))).toBe(cached);
    expect(await painter.paint(roll(3))).toBe(await waiting[1]);
    expect(await painter.paint(roll(4))).toBeInstanceOf(Buffer);
  });

  test("finishes what was asked before closing, and takes nothing after", async () => {
    const painter = new Painter();
    const png = painter.paint(roll(5));
    await painter.close();
    expect(await Promise.race([png, "later"])).toBeInstanceOf(Buffer);
    expect(await painter.paint(roll(5))).toBeUndefined();
  });

  test.each([
    ["7 pips", roll(7)],
    ["11 as a rank", spade(11)],
    ["101 dice", roll(...Array(101).fill(1))],
    ["33 places", map(...Array(33).fill({ name: "Bins", kind: "den" }))],
  ])("says that it cannot draw %s, and carries on", async (cause, picture) => {
    const onError = vi.fn();
    const painter = new Painter({ onError });
    const [bad, good] = await Promise.all([painter.paint(picture), painter.paint(roll(1))]);
    expect(bad).toBeUndefined();
    expect(good).toBeInstanceOf(Buffer);
    expect(String(onError.mock.calls[0])).toContain(`Cannot draw ${cause}`);
  });
});
