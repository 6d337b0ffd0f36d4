// What is built again around each mutant.
export { answerOf } from "../../src/soundness/claim.js";
export { climb } from "../../src/soundness/climb.js";
export { Examiner } from "../../src/soundness/examiner.js";
