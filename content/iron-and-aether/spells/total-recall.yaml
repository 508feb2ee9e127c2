name: Total Recall
summary: Lets a target recall one minute of its past perfectly.
lists: [Memory]
mana: { text: "4", cost: 4 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: Touch, kind: touch }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Target, shape: targets }
effects:
  - While the spell lasts, the target perfectly recalls up to 1 minute of its own past, from any time after infancy.
modifications:
  - text: "+11"
    effect: The spell works on a memory lost to arcane amnesia.
    mana: 11
    group: amnesia
  - text: "+26"
    effect: Arcane amnesia is fully cured. The 26 Mana are added to the base cost, and not to the 11.
    mana: 26
    group: amnesia
doubt: The 2023 edition caps the Mana spent improving a spell at the caster's level, which +26 exceeds even at level 20.
  The spell does not say whether that cap applies.
keywords: [remember, amnesia]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
