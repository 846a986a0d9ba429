import type { Catalogue } from '../../study/authoring/catalogue.js';

declare const catalogue: Catalogue;
export default catalogue;
