declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** `id` is the file's. */
    editorImages: { id: string };
    /** `holder` names the text that shows the image, such as `announcement:ID`. */
    editorImageUses: { imageId: string; holder: string };
  }
}

export {};
