export const PUPILS = (
  'Aarav Aditi Ananya Arjun Ayaan Diya Farhan Gauri Gurpreet Harsh Ira Ishaan Jaspreet Kabir ' +
  'Kavya Krish Lakshmi Meera Mohit Naina Neel Pranav Riya Rohan Saanvi Sara Tanvi Vihaan Yash Zoya'
).split(' ');
export const FAMILIES = (
  'Sharma Verma Nair Gupta Khan Reddy Ansari Joshi Singh Patel Bose Mehta Gill Kapoor Iyer Yadav ' +
  'Pillai Das Chauhan Malhotra Rao Kulkarni Saxena Thomas Mishra Fernandes Desai Bhatt Jain Sheikh Sen'
).split(' ');
export const GUARDIANS =
  'Priya Rajesh Sunita Amit Neha Vikram Anjali Sanjay Pooja Deepak Rekha'.split(' ');
