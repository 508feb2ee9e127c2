name: Thermal Lance
summary: Narrows a furnace's worth of heat to a line as fine as wire.
discipline: thermal
tier: advanced
description: >-
  You confine heat so closely that steel runs like wax while the paint an inch away stays cool. The skill lies in
  holding the line still.
forms:
  - name: Thermal Lance
    effect: >-
      A white thread joins the rod to one target that you can see, who may dodge. It deals 4d6 tight-beam burning
      damage, against which DR counts at a fifth of its value.
    cost: 9
    castingTime: 2
    range: 20
    rangePenalty: speed-range
    duration: Instant
    focus:
      - a tungsten rod
    obvious: true
    damage: 4d6
  - name: Breaching Cut
    effect: >-
      Each second, you cut a line 6 inches long through up to an inch of steel or 4 inches of concrete. A hole big
      enough to crawl through takes about 12 seconds. The cut is nearly silent, but far too bright to hide.
    cost: 5
    castingTime: 3
    range: Touch
    duration: 10 seconds
    maintenance: 2
    focus:
      - a tungsten rod
    qualities: [constant]
    obvious: true
  - name: Spot Weld
    effect: >-
      You fuse two pieces of unattended metal where they touch, such as a door and its frame. Breaking the weld takes
      a cutting tool and a minute, or a ST − 6 roll with a crowbar.
    cost: 2
    castingTime: 1
    range: 10
    rangePenalty: per-yard
    duration: Instant
    obvious: true
keywords: [cut, breach, weld, beam, damage, armour piercing]
related:
  - niyala/kindle
  - niyala/unmake
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
