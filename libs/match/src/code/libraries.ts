import atan2 from '@stdlib/math-base-special-atan2';
import cos from '@stdlib/math-base-special-cos';
import exp from '@stdlib/math-base-special-exp';
import ln from '@stdlib/math-base-special-ln';
import pow from '@stdlib/math-base-special-pow';
import sin from '@stdlib/math-base-special-sin';
import * as acorn from 'acorn';
import * as walk from 'acorn-walk';
import * as sucrase from 'sucrase';
import * as xstate from 'xstate';
import * as zod from 'zod';

const LIBRARIES = {
  xstate,
  zod,
  sucrase,
  acorn,
  'acorn-walk': walk,
  '@stdlib/math-base-special-atan2': atan2,
  '@stdlib/math-base-special-cos': cos,
  '@stdlib/math-base-special-exp': exp,
  '@stdlib/math-base-special-ln': ln,
  '@stdlib/math-base-special-pow': pow,
  '@stdlib/math-base-special-sin': sin,
};

export type Library = <Name extends keyof typeof LIBRARIES>(name: Name) => (typeof LIBRARIES)[Name];

/** The packages that only scripts and games need. `#script-libraries` is this file, except in Node. */
export const library: Library = (name) => LIBRARIES[name];
