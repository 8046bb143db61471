export { default as styles } from './styles/all.css';
