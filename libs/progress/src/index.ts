// How a level opens: for `check`, for the editor's overlay and for the survivor.
export { Model, type ModelOptions, type ProgressLevel } from './model/model';
export { isFinish, type Part, type Room } from './model/parts';
export { Outlook, type Step } from './solve/outlook';
export { entranceOf, type LinkedLevel } from './survey/arrivals';
export { NEVER, type Order, type OrderGrid } from './survey/order';
export { survey, type Survey, type SurveyJob } from './survey/survey';
export { titleOf } from './wording';
