import type { EndpointSettings } from '../providers/endpoint';
import type { Recall } from './conversation';
import type { Answering } from './prompt';

/** A file that the user wrote. */
export interface TextFile {
  readonly name: string;
  readonly text: string;
}

export interface Model extends EndpointSettings, Recall, Answering {
  readonly prompt: string;
  readonly promptName: string | undefined;
  readonly template: TextFile | undefined;
  readonly systemRole: boolean;
  readonly attempts: number;
}
