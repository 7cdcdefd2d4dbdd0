import "./gus.css";

export { BoardPicture as FilePreview } from "./BoardPicture";
export { Rules } from "./Rules";
export { Table } from "./Table";
