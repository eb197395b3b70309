export interface RichTextTables {
  /** `id` is the file's. */
  editorImages: { id: string };
  /** `holder` names the text that shows the image, such as `announcement:ID`. */
  editorImageUses: { imageId: string; holder: string };
}
