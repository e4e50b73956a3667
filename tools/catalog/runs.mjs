// Reads the level that a model really runs at from the payloads Pi builds for it.
// The field lists below are all that depends on an API's wire format.

/** Pi's thinking levels, in the order of column `runs`. */
export const LEVELS = ["off", "minimal", "low", "medium", "high", "xhigh", "max"];

const UNKNOWN = "?";

/**
 * @param {any} payload
 * @returns {any} the part that holds the model's settings, which Bedrock nests
 */
function settingsOf(payload) {
  return payload.additionalModelRequestFields ?? payload;
}

/**
 * @param {any} settings
 * @returns {string | undefined} the effort or level field, in lower case
 */
function effortOf(settings) {
  // Some models keep the request's effort fixed and get the turn's effort in a last message, which wins.
  const effort =
    settings.messages?.at(-1)?.output_config?.effort ??
    settings.input?.at(-1)?.reasoning?.effort ??
    settings.output_config?.effort ??
    settings.reasoning?.effort ??
    settings.reasoning_effort ??
    settings.reasoningEffort ??
    settings.config?.thinkingConfig?.thinkingLevel ??
    settings.generation_config?.thinking_level ??
    settings.options?.reasoning;
  return effort?.toLowerCase();
}

/**
 * @param {any} settings
 * @returns {number | undefined} the thinking budget, in tokens
 */
function budgetOf(settings) {
  return (
    settings.thinking?.budget_tokens ??
    settings.thinking_budget ??
    settings.config?.thinkingConfig?.thinkingBudget
  );
}

/**
 * A payload that says nothing about thinking does not disable it: the provider's default applies.
 * @param {any} settings
 * @returns {boolean}
 */
function disablesThinking(settings) {
  return (
    effortOf(settings) === "none" ||
    budgetOf(settings) === 0 ||
    settings.thinking?.type === "disabled" ||
    settings.reasoning?.enabled === false ||
    settings.enable_thinking === false ||
    settings.chat_template_args?.enable_thinking === false
  );
}

/**
 * @param {number | undefined} budget
 * @param {(number | undefined)[]} budgets one for each of LEVELS
 * @returns {string} the lowest level with that budget, if budgets tell the levels apart
 */
function levelOfBudget(budget, budgets) {
  const [, ...whileThinking] = budgets;
  if (budget === undefined || whileThinking.every((other) => other === budget)) return UNKNOWN;
  return LEVELS[budgets.indexOf(budget)];
}

/**
 * @param {object[]} payloads one for each of LEVELS
 * @returns {string[]} for each, a level or `?`
 */
export function runsOf(payloads) {
  const allSettings = payloads.map(settingsOf);
  const budgets = allSettings.map(budgetOf);
  return allSettings.map((settings) => {
    if (disablesThinking(settings)) return "off";
    const effort = effortOf(settings);
    return effort && LEVELS.includes(effort) ? effort : levelOfBudget(budgetOf(settings), budgets);
  });
}
