name: Poacher's Pocket
summary: Give a pocket a second, deeper bottom that only your hand can find.
school: topomancy
difficulty: 1
speed: standard
range: touch
extent: One pocket, bag or boot
duration: One day
effect: The pocket gains a hidden depth the size of a flour sack. Whatever fits through its mouth can go in, and
  weighs a tenth as much. Any hand but yours finds only lint. There is air for one small animal for a Period. When
  the Working ends, or the cloth is cut, everything comes out at once.
twist: The depth opens into somebody else's pocket in the same town. Your things are there, and so, now and then, is
  their hand.
safety: Every pocket you have turns out, scattering its contents across the Zone.
safetyAt:
  moderate: They scatter as far as Far.
  major: They scatter across the district.
  dire: They scatter across the Isles.
prepared:
  text: Whatever you reach for is on top, so drawing it is a Free Action.
charmed:
  sympathy: a scrap of rabbit skin
  grimoire: true
rite:
  text: Anyone to whom you give a stitch of the thread can also reach the depth.
  sympathy: a needleful of black thread
  grimoire: true
  toll: one thing put inside is never seen again
  duration: One season
keywords: [storage, hide, smuggle, carry, conceal, bag]
related:
  - agate/the-room-not-on-the-plans
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
