// The messages between the page and the host, as FromPhone.java and ToPhone.java have them. Only tsc reads this file.

/** @typedef {{type: 'join' | 'reclaim', code: string, name: string} | {type: 'resume', token: string}} Greeting */
/** @typedef {{type: 'typed', text: string} | {type: 'traced', path: number[]}} Attempt */
/**
 * @typedef {Greeting | (Attempt & {round: string, id: number}) | {type: 'define', word: string} |
 *     {type: 'ping' | 'leave'} | {type: 'rename', name: string} | {type: 'done', round: string}} FromPhone
 */

/**
 * @typedef {object} Word
 * @property {string} key
 * @property {string} text
 * @property {string} verdict
 * @property {string} outcome
 * @property {number} points
 * @property {number[]} path
 * @property {number} target which blank it fills, or -1
 */
/** @typedef {{letters: number, outline: string, clue: string}} Blank */
/** @typedef {{round: string, columns: number, faces: string[], millis: number}} Tray */
/** @typedef {{place: number, name: string, gain: string, points: number, own: boolean}} Score */
/**
 * @typedef {{headline: string, own: string, place: string, award: string, scores: Score[], found: Word[],
 *     missed: Word[]}} Result
 */
/**
 * @typedef {object} View
 * @property {'view'} type
 * @property {'lobby' | 'shaking' | 'running' | 'paused' | 'tally' | 'reveal' | 'result'} phase
 * @property {string} name
 * @property {number} seat
 * @property {string} heading
 * @property {string} rules
 * @property {string} note
 * @property {Tray | null} tray
 * @property {Blank[]} targets
 * @property {Word[]} words
 * @property {Result | null} result
 */
/** @typedef {{type: 'refused', why: string, text: string}} Refused */
/** @typedef {{type: 'verdict', id: number, words: Word[]}} Verdict */
/** @typedef {{type: 'meaning', word: string, senses: string[]}} Meaning */
/**
 * @typedef {View | Refused | Verdict | Meaning | {type: 'seated', token: string} |
 *     {type: 'clock', millisLeft: number} | {type: 'waiting'} | {type: 'notice', text: string}} ToPhone
 */

export {};
