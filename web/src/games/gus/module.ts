import "./gus.css";

export { BoardPicture as FilePreview } from "./BoardPicture";
export { default as lesson } from "./lesson.json";
export { Rules } from "./Rules";
export { reveal, Secrets } from "./Secrets";
export { Table } from "./Table";
