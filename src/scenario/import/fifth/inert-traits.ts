/** Whole texts of traits and actions that cannot affect a fight. docs/import/fifth-edition.md gives the reasons. */
import { createPattern } from './templates.js';

const ITS = '(?:its|her|his)';

const INERT_TEXT = createPattern(
  [
    // Hiding and disguise, which decide only whether a side is `surprised`.
    `while @ remains motion ?less(?: without its underside exposed| and isn't flying)?, it is indistinguishable from an? (?![^]*(?:attack|damage|sav))[a-z -]{1,60}(?:, such as an? [a-z]{1,20})?`,
    String.raw`@ has advantage on dexterity \(stealth\) checks made (?:to hide in [a-z]{1,20} terrain|while underwater)`,
    String.raw`@ covers herself and anything she is wearing or carrying with a magical illusion that makes her look like (?:another|an ugly) creature of her general size and humanoid shape. the (?:illusion|effect) ends if @ takes a bonus action to end it or if she dies. the changes wrought by this effect fail to hold up to physical inspection. for example, @ could appear to have [a-z ]{1,20}, but someone touching her [a-z ]{1,40}. otherwise, a creature must take an action to visually inspect the illusion and succeed on a dc # intelligence \(investigation\) check to discern that @ is disguised`,
    // A change of shape that keeps the same statistics and attacks.
    String.raw`@ (?:can use its action to polymorph|magically polymorphs) into (?:a small or medium (?:female )?humanoid(?: it has seen)?|a beast form that resembles [a-z ,()\d]{1,140}\)), or back into ${ITS} true form. ${ITS} statistics(?:, other than its size,)? are the same in each form(?:, except for the speed changes noted)?. any equipment @ is wearing or carrying isn't transformed. @ reverts to ${ITS} true form if @ dies`,
    // A disguise for which it gives up its own attacks.
    String.raw`@ magically polymorphs into a humanoid or beast that has a challenge rating (?:no higher than|equal to or less than) its own, or back into its true form. it reverts to its true form if it dies. any equipment it is wearing or carrying is absorbed or borne by the new form \(@'s choice\). in a new form, @ retains (?:its alignment, hit points, hit dice, ability to speak, proficiencies, legendary resistance, lair actions, and intelligence, wisdom, and charisma scores, as well as this action. its statistics and capabilities are otherwise replaced by those of the new form, except any class features or legendary actions of that form|its game statistics and ability to speak, but its ac, movement modes, strength, dexterity, and special senses are replaced by those of the new form, and it gains any statistics and capabilities \(except class features, legendary actions, and lair actions\) that the new form has but that it lacks)`,
    // Answers to spells that the rule lacks.
    '@ is immune to any spell or effect that would alter its form',
    "@ is incapacitated while in the area of an antimagic field. if targeted by dispel magic, @ must succeed on a constitution saving throw against the caster's spell save dc or fall unconscious for 1 minute",
    // Noise.
    "when bright light or a creature is within # feet of @, it emits a shriek audible within # feet of it. @ continues to shriek until the disturbance moves out of range and for #d# of @'s turns afterward",
    // Reading minds.
    String.raw`@ magically reads the surface thoughts of one creature within # feet of it. the effect can penetrate barriers, but [a-z ,\d]{1,100} blocks it. while the target is in range, @ can continue reading its thoughts, as long as @'s concentration isn't broken \(as if concentrating on a spell\). while reading the target's mind, @ has advantage on wisdom \(insight\) and charisma \(deception, intimidation, and persuasion\) checks against the target`,
    "@ touches a creature and magically knows the creature's current emotional state. if the target fails a dc # charisma saving throw, @ also knows the creature's alignment. celestials, fiends, and undead automatically fail the saving throw",
    // Walls, ground and water.
    'an? #-foot[- ]radius cloud of ink extends all around @ if it is underwater. the area is heavily obscured for 1 minute, although a significant current can disperse the ink. after releasing the ink, @ can use the dash action as a bonus action',
    'for every 5 feet @ moves in water, or for every gallon of water splashed on it, it takes 1 cold damage',
    '@ can move through a space as narrow as 1 inch wide without squeezing',
    "@ can burrow through nonmagical, unworked earth and stone. while doing so, @ doesn't disturb the material it moves through",
    // Light and gear.
    'as a bonus action, @ can set itself ablaze or extinguish its flames. while ablaze, @ sheds bright light in a #-foot radius and dim light for an additional # feet',
    "@ can't wear or carry anything",
    // What follows its death.
    `if @ dies, its body disintegrates (?:into a warm breeze|in a flash of fire and puff of smoke), leaving behind only equipment @ was wearing or carrying`,
    'if it dies, @ returns to life in #d# days and regains all its hit points. only a wish spell can prevent this trait from functioning',
    `(?:if it has a phylactery, )?a destroyed [a-z ]{1,20} gains a new body in (?:#d# days|24 hours if its heart is intact), regaining all its hit points and becoming active again. the new body appears within 5 feet of (?:the phylactery|@'s heart)`,
    'an? [a-z]{1,20} that dies in the nine hells comes back to life with all its hit points in #d# days unless it is killed by a good-aligned creature with a bless spell cast on that creature or its remains are sprinkled with holy water',
  ].join('|'),
);

/** `text` is from `normalizeProse`. */
export function isInertText(text: string): boolean {
  return INERT_TEXT.test(text);
}
