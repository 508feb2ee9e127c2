name: Cat's Lick
summary: Close a fresh wound with one rough, warm stroke of the thumb.
school: biomancy
difficulty: 1
speed: standard
range: touch
extent: One living creature
duration: Instant
effect: Draw your thumb along a wound less than a Period old, and roll the Healing Table. Whatever the roll, the
  bleeding stops and the wound will not fester. Each wound can be treated once. The new skin is tender, and faintly
  striped for a week.
pool: { kind: healing, dice: 3, hit: 4, explode: 6 }
twist: The wound closes for 1 HP, and the patient must curl up and nap for a Turn as soon as it is safe, or sooner.
safety: The wound opens on your own body too. Lose 2 HP.
safetyAt:
  moderate: Lose 2 more HP.
  major: Lose 5 more HP, and bleed until bandaged.
  dire: Every wound you have ever healed opens, for 9 more HP.
prepared:
  extraDice: 1
charmed:
  sympathy: a tuft of cat's fur
  grimoire: true
rite:
  text: The stroke works on wounds of any age, and smooths away their scars.
  sympathy: a pot of honey and cobweb
  grimoire: true
  extraDice: 2
keywords: [heal, cure, wound, bleeding, first aid]
related:
  - agate/bonesetters-knock
  - agate/soft-rain
  - agate/the-starfish-bargain
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
