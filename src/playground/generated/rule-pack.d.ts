/** The result of `packRules`, in base64. */
declare const rulePack: string;
export default rulePack;
