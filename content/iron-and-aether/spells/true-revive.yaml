name: True Revive
summary: Brings the dead back whole, even without a body.
lists: [Life]
mana: { text: "80", cost: 80 }
time: { text: 1 minute, seconds: 60 }
range: { text: Touch, kind: touch }
area: { text: Single Target, shape: targets }
effects:
  - A dead target returns at full Health.
  - A Sentient whose soul is unwilling or unable to return comes back as a Revenant. Any other creature returns normally.
  - Lost organs, limbs and appendages are replaced, and fatal wounds are mended. All disease, lingering injury and
    madness are cured.
  - If you did not know the target personally, you need at least a part of its body, and it returns at the age when that
    part was lost.
  - If you did know it, you can make it a new body, of any age at which you knew it.
keywords: [resurrect, raise dead, heal]
related: [iron-and-aether/resuscitate, iron-and-aether/revive]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
